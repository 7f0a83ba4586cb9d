import CellUI

/// A plot's cells, with rows counted from the bottom. Fills are kept in eighths of a cell, and lines in Braille dots.
struct Raster {
    private struct Fill {
        /// The look of each eighth, from the bottom or the left. 0 is empty.
        var eighths: SIMD8<Int32> = .zero
        var axis: Axis = .vertical
    }

    private struct Stroke {
        var dots: UInt8 = 0
        var symbol: Character?
        var look: Int32 = 0
    }

    /// One cell as it is drawn.
    private struct Ink: Equatable {
        let character: Character
        let front: Int32
        var back: Int32 = 0
    }

    private static let rising: [Character] = Array(" ▁▂▃▄▅▆▇█")
    private static let widening: [Character] = Array(" ▏▎▍▌▋▊▉█")

    let columns: Int
    let rows: Int
    private let isPlain: Bool
    private var looks: [Look] = [Look(style: AnyShapeStyle(.foreground))]
    private var fills: [Fill]
    private var strokes: [Stroke]
    private var washes: [(cells: CGRect, look: Int32)] = []

    init(columns: Int, rows: Int, isPlain: Bool) {
        (self.columns, self.rows, self.isPlain) = (columns, rows, isPlain)
        fills = Array(repeating: Fill(), count: columns * rows)
        strokes = Array(repeating: Stroke(), count: columns * rows)
    }

    /// Returns the number by which the drawing methods know a look.
    mutating func add(_ look: Look) -> Int32 {
        looks.append(look)
        return Int32(looks.count - 1)
    }

    /// Fills whole cells across an axis, and eighths along it.
    mutating func fill(_ eighths: Range<Int>, along axis: Axis, across cells: Range<Int>, look: Int32) {
        let (length, breadth): (Int, Int) = axis == .vertical ? (rows, columns) : (columns, rows)
        for across in cells.clamped(to: 0..<breadth) {
            for eighth in eighths.clamped(to: 0..<8 * length) {
                let index: Int =
                    axis == .vertical ? eighth / 8 * columns + across : across * columns + eighth / 8
                fills[index].eighths[eighth % 8] = look
                fills[index].axis = axis
            }
        }
    }

    /// Tints cells behind everything else.
    mutating func wash(columns across: Range<Int>, rows up: Range<Int>, look: Int32) {
        washes.append(
            (
                CGRect(x: across.lowerBound, y: rows - up.upperBound, width: across.count, height: up.count),
                look
            ))
    }

    /// A cell has two dots across and four up.
    mutating func setDot(x: Int, y: Int, look: Int32) {
        guard x >= 0, y >= 0, x < 2 * columns, y < 4 * rows else { return }
        let (index, fromTop): (Int, Int) = (y / 4 * columns + x / 2, 3 - y % 4)
        strokes[index].dots |= 1 << (fromTop == 3 ? 6 + x % 2 : 3 * (x % 2) + fromTop)
        if strokes[index].symbol == nil { strokes[index].look = look }
    }

    /// A symbol covers any dots, unless it `yields` to them.
    mutating func set(_ symbol: Character, column: Int, row: Int, look: Int32, yields: Bool = false) {
        guard column >= 0, row >= 0, column < columns, row < rows else { return }
        let index: Int = row * columns + column
        guard !yields || strokes[index].dots == 0 && strokes[index].symbol == nil else { return }
        (strokes[index].symbol, strokes[index].look) = (symbol, look)
    }

    func isEmpty(column: Int, row: Int) -> Bool {
        let index: Int = row * columns + column
        return ink(for: fills[index]) == nil && strokes[index].look == 0
    }

    // MARK: Drawing

    @MainActor func draw(in context: DrawingContext) {
        let frame = CGRect(x: 0, y: 0, width: columns, height: rows)
        for (cells, look) in washes { context.fill(cells.intersection(frame), with: looks[Int(look)].style) }
        let visible: Range<Int> = (Int(context.clipBounds.minY)..<Int(context.clipBounds.maxY)).clamped(
            to: 0..<rows)
        for y in visible {
            let row: Range<Int> = (rows - 1 - y) * columns..<(rows - y) * columns
            let behind: [Ink?] = row.map { index in
                ink(for: fills[index]).flatMap {
                    strokes[index].dots != 0 && looks[Int($0.front)].yieldsToLines ? nil : $0
                }
            }
            draw(behind, atRow: y, over: frame, in: context)
            draw(strokes[row].map(ink), atRow: y, over: frame, in: context)
        }
    }

    /// Draws each run of cells that have the same colours with one call.
    @MainActor private func draw(_ inks: [Ink?], atRow y: Int, over frame: CGRect, in context: DrawingContext)
    {
        var x: Int = 0
        while x < inks.count {
            guard let first = inks[x] else {
                x += 1
                continue
            }
            var run: String = ""
            let start: Int = x
            while x < inks.count, let ink = inks[x], ink.front == first.front, ink.back == first.back {
                run.append(ink.character)
                x += 1
            }
            if first.back != 0 {
                context.fill(
                    CGRect(x: start, y: y, width: x - start, height: 1), with: looks[Int(first.back)].style)
            }
            context.draw(
                run, at: CGPoint(x: start, y: y), with: looks[Int(first.front)].style, spreadOver: frame)
        }
    }

    private func ink(for stroke: Stroke) -> Ink? {
        guard stroke.look != 0 else { return nil }
        let braille: Character = Unicode.Scalar(0x2800 + UInt32(stroke.dots)).map(Character.init) ?? " "
        return Ink(character: stroke.symbol ?? braille, front: stroke.look)
    }

    /// A cell has two colours, and its character can divide them only from the bottom or the left.
    private func ink(for fill: Fill) -> Ink? {
        guard fill.eighths != .zero else { return nil }
        let eighths: [Int32] = (0..<8).map { fill.eighths[$0] }
        let filled: [Int32] = eighths.filter { $0 != 0 }
        let most: Int32 =
            filled.max { one, other in filled.count { $0 == one } < filled.count { $0 == other } } ?? 0
        let pattern: Character = looks[Int(most)].pattern
        if pattern != "█" { return filled.count >= 3 ? Ink(character: pattern, front: most) : nil }
        let partial: [Character] = fill.axis == .vertical ? Raster.rising : Raster.widening
        let first: Int = eighths.prefix { $0 == eighths[0] }.count
        if filled.count == 8, first < 8, !isPlain {
            return Ink(character: partial[first], front: eighths[0], back: eighths[7])
        }
        if eighths[0] != 0 { return Ink(character: partial[eighths.prefix { $0 != 0 }.count], front: most) }
        // What does not start at the bottom or the left has only halves and slivers to be drawn with.
        let far: [Character] = fill.axis == .vertical ? ["▔", "▀", "━"] : ["▕", "▐", "┃"]
        if filled.count >= 6 { return Ink(character: "█", front: most) }
        if eighths[7] != 0 { return Ink(character: far[filled.count >= 3 ? 1 : 0], front: most) }
        return Ink(character: far[2], front: most)
    }
}
