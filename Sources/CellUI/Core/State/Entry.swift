/// Declares a value in an extension of `EnvironmentValues`, `ContainerValues`, `Transaction` or `FocusedValues`,
/// with no key type to write.
///
///     extension EnvironmentValues {
///         @Entry var indent: Int = 2
///     }
///
/// The default is worked out once, when it is first read. An optional needs none.
@attached(accessor) @attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "CellUIMacros", type: "EntryMacro")
