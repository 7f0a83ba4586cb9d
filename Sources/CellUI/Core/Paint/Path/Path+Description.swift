extension Path: CustomStringConvertible {
    /// The elements, each as its points and then a letter: `0 0 m 4 2 l h`. Equal paths have the same description.
    public var description: String { elements.map(Path.describe).joined(separator: " ") }

    private static func describe(_ element: Element) -> String {
        let (points, letter): ([CGPoint], String) =
            switch element {
            case .move(let end): ([end], "m")
            case .line(let end): ([end], "l")
            case .quadCurve(let end, let control): ([control, end], "q")
            case .curve(let end, let first, let second): ([first, second, end], "c")
            case .closeSubpath: ([], "h")
            }
        // Adding zero turns -0 into 0, which it equals.
        let numbers: [String] = points.flatMap { [$0.x, $0.y] }.map { String(format: "%g", Double($0) + 0) }
        return (numbers + [letter]).joined(separator: " ")
    }
}
