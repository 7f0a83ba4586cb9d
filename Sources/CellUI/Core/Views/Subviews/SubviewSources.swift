// How each view that gives several subviews is taken apart. Private views conform in their own files.

extension EmptyView: SubviewSource {
    func collect(into list: SubviewList, at place: SubviewList.Place) {}
}

extension Group: SubviewSource, AlwaysTakenApart where Content: View {
    func collect(into list: SubviewList, at place: SubviewList.Place) {
        list.add(content, at: place)
    }
}

extension AnyView: SubviewSource {
    func collect(into list: SubviewList, at place: SubviewList.Place) {
        list.add(content, at: place.appending(ObjectIdentifier(type(of: content))))
    }
}

extension _ViewModifier_Content: SubviewSource {
    func collect(into list: SubviewList, at place: SubviewList.Place) {
        list.add(view, at: place)
    }
}

extension Optional: SubviewSource where Wrapped: View {
    func collect(into list: SubviewList, at place: SubviewList.Place) {
        if let self { list.add(self, at: place) }
    }
}

extension _ConditionalContent: SubviewSource, AlwaysTakenApart where First: View, Second: View {
    func collect(into list: SubviewList, at place: SubviewList.Place) {
        switch branch {
        case .first(let view): list.add(view, at: place.appending(0))
        case .second(let view): list.add(view, at: place.appending(1))
        }
    }
}

extension ForEach: SubviewSource where Content: View {
    func collect(into list: SubviewList, at place: SubviewList.Place) {
        for offset in 0..<source.count() {
            list.add(source.content(offset), at: place.identified(by: source.id(offset)))
        }
    }
}

extension Section: SubviewSource where Parent: View, Content: View, Footer: View {
    func collect(into list: SubviewList, at place: SubviewList.Place) {
        list.addSection(header: header, content: content, footer: footer, at: place)
    }
}

extension Wrapped: SubviewSource {
    func collect(into list: SubviewList, at place: SubviewList.Place) {
        list.add(
            content, at: place.modified { [configuration] in $0.wrapped(in: Wrapper.self, configuration) })
    }
}

extension ForegroundScope: SubviewSource {
    func collect(into list: SubviewList, at place: SubviewList.Place) {
        list.add(content, at: place.modified { [ink] in ForegroundScope<AnyView>(content: $0, ink: ink) })
    }
}
