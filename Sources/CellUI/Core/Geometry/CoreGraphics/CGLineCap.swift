#if !canImport(CoreGraphics)
/// The shape of a line's ends. It is finer than a cell can show, so all are drawn alike.
public enum CGLineCap: Int32, Sendable {
    /// Cut off at the end point, or carried past it by a half circle or a half square.
    case butt, round, square
}

/// The shape of a line's corners.
public enum CGLineJoin: Int32, Sendable {
    /// A pointed, a rounded and a cut-off corner.
    case miter, round, bevel
}
#endif
