import CellUI

extension LayoutSubview {
    /// The answer to a proposal, with any length that is infinite, negative or NaN taken as zero.
    func finiteSize(_ proposal: ProposedViewSize) -> CGSize {
        let size: CGSize = sizeThatFits(proposal)
        return CGSize(width: size.width.clampedLength, height: size.height.clampedLength)
    }

    /// How far the subview can grow beyond `length`, which may be without end.
    func growth(beyond length: CGFloat, along axis: Axis, breadth: CGFloat?) -> CGFloat {
        let maximum: CGFloat = axis.length(
            of: sizeThatFits(axis.proposal(length: .infinity, breadth: breadth)))
        return maximum > length ? maximum - length : 0
    }

    /// Asks for the ideal size, except on an axis where that is more than there is room for.
    func idealProposal(within room: ProposedViewSize) -> ProposedViewSize {
        var proposal: ProposedViewSize = .unspecified
        if let width = room.width.limit, finiteSize(proposal).width > width { proposal.width = width }
        if let height = room.height.limit, finiteSize(proposal).height > height {
            proposal = ProposedViewSize(width: proposal.width, height: height)
        }
        return proposal
    }
}

extension LayoutSubviews {
    /// The gap between two subviews: `spacing`, in points, if there is one, and otherwise what they prefer.
    func gap(from first: Int, to second: Int, along axis: Axis, spacing: CGFloat?) -> CGFloat {
        guard let spacing else {
            return self[first].spacing.distance(to: self[second].spacing, along: axis).clampedLength
        }
        return gap(ofPoints: spacing, along: axis).clampedLength
    }

    /// The gap before each subview in a line of them all, which is zero for the first.
    func gaps(along axis: Axis, spacing: CGFloat?) -> [CGFloat] {
        indices.map { $0 == startIndex ? 0 : gap(from: $0 - 1, to: $0, along: axis, spacing: spacing) }
    }

    /// The smallest size that holds any one subview at its ideal size, as far as `room` allows.
    func largestIdealSize(within room: ProposedViewSize = .unspecified) -> CGSize {
        reduce(CGSize.zero) { largest, subview in
            let size: CGSize = subview.finiteSize(subview.idealProposal(within: room))
            return CGSize(
                width: Swift.max(largest.width, size.width), height: Swift.max(largest.height, size.height))
        }
    }

    /// The height of a cell over its width, kept to a range that is safe to divide by.
    var usableCellAspectRatio: CGFloat {
        cellAspectRatio > 0 ? Swift.min(Swift.max(cellAspectRatio, 0.01), 100) : 1
    }
}
