/// The way that rows run. Layouts always compute left to right, and the engine mirrors their results.
public enum LayoutDirection: Hashable, CaseIterable, Sendable {
    /// Leading is the left side.
    case leftToRight
    /// Leading is the right side.
    case rightToLeft
}
