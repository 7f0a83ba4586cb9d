/// For the engine: what only CellUI's own styles can supply.
public struct _BuiltInStyle: Sendable {}
