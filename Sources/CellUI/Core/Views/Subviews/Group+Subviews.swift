extension Group {
    /// Creates a view from the subviews that `view` gives its container, which is how to write a container.
    ///
    ///     Group(subviews: content) { rows in
    ///         rows.first?.bold()
    ///         rows.dropFirst()
    ///     }
    ///
    /// Every element of a `ForEach` in `view` is visited, even in a lazy container.
    @MainActor @preconcurrency public init<Base: View, Result: View>(
        subviews view: Base, @ViewBuilder transform: @escaping (SubviewsCollection) -> Result
    ) where Content == GroupElementsOfContent<Base, Result> {
        self.init(content: GroupElementsOfContent(base: view) { transform($0.subviews) })
    }

    /// Creates a view from the sections of `view`. Each run of views outside any `Section` counts as one.
    @MainActor @preconcurrency public init<Base: View, Result: View>(
        sections view: Base, @ViewBuilder transform: @escaping (SectionCollection) -> Result
    ) where Content == GroupElementsOfContent<Base, Result> {
        self.init(content: GroupElementsOfContent(base: view) { transform($0.sections) })
    }
}

// The subviews are known only once the content is in a tree, so these have one element, which holds them all.
extension ForEach where Data == CollectionOfOne<Subview.ID>, ID == Subview.ID {
    /// Creates a view for each subview that `view` gives its container.
    @MainActor @preconcurrency public init<Base: View, Row: View>(
        subviews view: Base, @ViewBuilder content: @escaping (Subview) -> Row
    )
    where Content == GroupElementsOfContent<Base, ForEach<SubviewsCollection, Subview.ID, Row>> {
        self.init(data: CollectionOfOne(Subview.ID()), id: { $0 }) { _ in
            GroupElementsOfContent(base: view) { .init($0.subviews, content: content) }
        }
    }

    /// Creates a view for each section of `view`. Each run of views outside any `Section` counts as one.
    @MainActor @preconcurrency public init<Base: View, Row: View>(
        sections view: Base, @ViewBuilder content: @escaping (SectionConfiguration) -> Row
    )
    where Content == GroupElementsOfContent<Base, ForEach<SectionCollection, SectionConfiguration.ID, Row>> {
        self.init(data: CollectionOfOne(Subview.ID()), id: { $0 }) { _ in
            GroupElementsOfContent(base: view) { .init($0.sections, content: content) }
        }
    }
}

/// A view that is made from the subviews of another.
public struct GroupElementsOfContent<Base: View, Result: View>: View, PrimitiveView {
    let base: Base
    let transform: (SubviewList) -> Result

    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { Result._subviewCount(query) }

    func makeNode(in parent: Node) -> SubviewsNode { SubviewsNode(parent: parent) }

    func update(_ node: SubviewsNode) {
        node.update { node in
            node.setContent(node.resolve { transform($0.subviews(of: base, at: .init())) })
        }
    }
}

extension GroupElementsOfContent: SubviewSource {
    func collect(into list: SubviewList, at place: SubviewList.Place) {
        var inner = SubviewList.Place(id: place.id.appending(0))
        inner.environment = place.environment
        list.add(transform(list.subviews(of: base, at: inner)), at: place.appending(1))
    }
}
