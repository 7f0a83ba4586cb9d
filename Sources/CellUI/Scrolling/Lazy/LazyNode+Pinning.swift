import CellGrid

extension LazyNode {
    var hasPinnedLines: Bool { pinnedHeader != nil || pinnedFooter != nil }
    var pinnedLength: CGFloat { (pinnedHeader?.stretch.length ?? 0) + (pinnedFooter?.stretch.length ?? 0) }

    /// The header of the first visible section, held at the edge until the section's end pushes it out.
    func headerToPin() -> LazyLine? {
        guard arrangement.pinnedViews.contains(.sectionHeaders), let first = lines.first,
            let section = rows.section(containing: first.indices.lowerBound), section.hasHeader,
            first.indices.lowerBound > section.whole.lowerBound || first.stretch.start < visible.start
        else { return nil }
        let header: LazyLine = line(containing: section.whole.lowerBound)
        let last: LazyLine? = lines.first { $0.indices.upperBound == section.whole.upperBound }
        let pinsFooter: Bool = section.hasFooter && arrangement.pinnedViews.contains(.sectionFooters)
        let end: CGFloat = last.map { pinsFooter ? $0.stretch.start : $0.stretch.end } ?? .maxLength
        return header.moved(to: min(visible.start, end - header.stretch.length))
    }

    /// The footer of the last visible section, held at the edge once the section's header has come in.
    func footerToPin() -> LazyLine? {
        guard arrangement.pinnedViews.contains(.sectionFooters), let last = lines.last,
            let section = rows.section(containing: last.indices.lowerBound), section.hasFooter,
            last.indices.upperBound < section.whole.upperBound || last.stretch.end > visible.end
        else { return nil }
        let footer: LazyLine = line(containing: section.whole.upperBound - 1)
        let first: LazyLine? = lines.first { $0.indices.lowerBound == section.whole.lowerBound }
        let start: CGFloat =
            first.map { section.hasHeader ? $0.stretch.end : $0.stretch.start } ?? -.maxLength
        return footer.moved(to: max(visible.end - footer.stretch.length, start))
    }

    /// The part of the view that the pinned lines of a subview's section would leave for it.
    func uncoveredStretch(for index: Int) -> Stretch {
        guard let section = rows.section(containing: index) else { return visible }
        func length(of part: PinnedScrollableViews, at caption: Int, within room: CGFloat) -> CGFloat {
            guard arrangement.pinnedViews.contains(part), caption != index, rows.isCaption(caption) else {
                return 0
            }
            return min(line(containing: caption).stretch.length, max(room - 1, 0))
        }
        let before: CGFloat = length(
            of: .sectionHeaders, at: section.whole.lowerBound, within: visible.length)
        let after: CGFloat = length(
            of: .sectionFooters, at: section.whole.upperBound - 1, within: visible.length - before)
        return Stretch(start: visible.start + before, length: visible.length - before - after)
    }

    /// The cells between the pinned lines.
    var uncoveredCells: GridRect {
        var (before, after): (GridRect?, GridRect?) = (
            pinnedHeader?.nodes[0].cellFrame, pinnedFooter?.nodes[0].cellFrame
        )
        var rest: GridRect = .everywhere
        if axis == .vertical {
            (rest.minY, rest.maxY) = (before?.maxY ?? rest.minY, after?.minY ?? rest.maxY)
        } else {
            if layoutDirection == .rightToLeft { swap(&before, &after) }
            (rest.minX, rest.maxX) = (before?.maxX ?? rest.minX, after?.minX ?? rest.maxX)
        }
        return rest
    }

    func isPinned(_ node: LayoutNode) -> Bool {
        node === pinnedHeader?.nodes[0] || node === pinnedFooter?.nodes[0]
    }
}
