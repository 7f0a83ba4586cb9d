import CellGrid

/// One press of a mouse button, as far as it has gone.
struct PointerPress {
    /// The longest time between two presses that count together.
    private static var repeatInterval: TimeInterval { 0.5 }

    let start: GridPoint
    private let button: MouseReport.Button
    private let time: TimeInterval

    /// 1 for a single click, 2 for the second of a double click, and so on.
    let clickCount: Int
    private(set) var location: GridPoint

    /// The farthest that the pointer has been from `start`.
    private(set) var reach: CGFloat = 0
    var isReleased: Bool = false

    init(_ button: MouseReport.Button, at point: GridPoint, time: TimeInterval, after last: PointerPress?) {
        (self.button, start, location, self.time) = (button, point, point, time)
        if let last, last.button == button, last.start == point, last.reach == 0,
            time - last.time <= PointerPress.repeatInterval
        {
            clickCount = last.clickCount + 1
        } else {
            clickCount = 1
        }
    }

    mutating func move(to point: GridPoint) {
        location = point
        reach = max(reach, hypot(CGFloat(point.x) - CGFloat(start.x), CGFloat(point.y) - CGFloat(start.y)))
    }
}
