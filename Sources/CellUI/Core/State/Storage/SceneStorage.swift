/// State that iOS would restore after it had ended the app to save memory.
///
/// iOS drops it when the user quits, and a terminal app ends in no other way. So it is `@State`, and the key has no
/// effect.
@propertyWrapper public struct SceneStorage<Value>: DynamicProperty {
    @State private var value: Value

    /// Creates the property with its first value.
    public init(wrappedValue: Value, _ key: String) {
        _value = State(wrappedValue: wrappedValue)
    }

    /// Creates the property with no value.
    public init(_ key: String) where Value: ExpressibleByNilLiteral {
        self.init(wrappedValue: nil, key)
    }

    /// The current value.
    public var wrappedValue: Value {
        get { value }
        nonmutating set { value = newValue }
    }

    /// A binding to the value.
    public var projectedValue: Binding<Value> { $value }
}
