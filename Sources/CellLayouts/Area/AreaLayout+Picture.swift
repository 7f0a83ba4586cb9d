import CellUI

extension AreaLayout {
    /// The rule for one column's width or one row's height.
    public struct Track: Hashable, Sendable {
        enum Rule: Hashable {
            case fixed(CGFloat)
            case fitted
            case weighted(CGFloat)
        }

        let rule: Rule

        /// Exactly this long.
        public static func fixed(_ length: CGFloat) -> Track { Track(rule: .fixed(length.clampedLength)) }

        /// As long as its subviews would like to be.
        public static var fitted: Track { Track(rule: .fitted) }

        /// A share of the room that the other kinds leave. A weight that is negative or not finite counts as zero.
        public static func weighted(_ weight: Double = 1) -> Track {
            Track(rule: .weighted(CGFloat(weight).clampedLength))
        }
    }

    /// One arrangement of the areas.
    public struct Picture: Hashable, Sendable {
        let map: AreaMap
        let minimumWidth: CGFloat
        private let columns: [Track]
        private let rows: [Track]

        /// Creates a picture.
        ///
        /// - Parameters:
        ///   - text: A line for each row, and in it a name for each cell or a dot for an empty one. The cells with one
        ///     name must make a rectangle.
        ///   - columns: The rule for each column. Those left out have a weight of 1.
        ///   - rows: The rule for each row, likewise.
        ///   - minimumWidth: The least width in which this picture is used, if another follows it.
        public init(_ text: String, columns: [Track] = [], rows: [Track] = [], minimumWidth: CGFloat = 0) {
            (map, self.columns, self.rows) = (AreaMap(text), columns, rows)
            self.minimumWidth = minimumWidth.clampedLength
        }

        var mistakes: [AreaMap.Mistake] {
            let extras: [(String, Int, Int)] = [
                ("column", columns.count, map.columnCount), ("row", rows.count, map.rowCount),
            ]
            return map.mistakes
                + extras.filter { $1 > $2 }.map { noun, _, count in
                    AreaMap.Mistake(
                        problem: "\(noun) \(count + 1) has a track but no cells",
                        remedy: "Add the \(noun) to the picture, or take its track away.")
                }
        }

        /// A rule for each track, in cells.
        func rules(along axis: Axis, for subviews: LayoutSubviews) -> [Track.Rule] {
            let given: [Track] = axis == .horizontal ? columns : rows
            return (0..<(axis == .horizontal ? map.columnCount : map.rowCount)).map { index in
                let rule: Track.Rule = index < given.count ? given[index].rule : .weighted(1)
                guard case .fixed(let points) = rule else { return rule }
                return .fixed(subviews.length(ofPoints: points, along: axis))
            }
        }
    }
}

extension LayoutIssue.Kind {
    /// An ``AreaLayout``'s picture is ragged, or has an area that is not one rectangle.
    public static let malformedPicture: LayoutIssue.Kind = LayoutIssue.Kind("malformedPicture")
    /// A subview of an ``AreaLayout`` names an area that is in none of its pictures.
    public static let unknownArea: LayoutIssue.Kind = LayoutIssue.Kind("unknownArea")
}
