/// The key under which the environment holds a model of one type. A value of it can be part of a key path.
struct ModelKey<Model: AnyObject>: EnvironmentKey, Hashable {
    static var defaultValue: Model? { nil }
}

extension EnvironmentValues {
    /// The model of a type, if an ancestor has set one.
    public subscript<Model: AnyObject & Observable>(type: Model.Type) -> Model? {
        get { self[model: ModelKey<Model>()] }
        set { self[model: ModelKey<Model>()] = newValue }
    }

    subscript<Model>(model key: ModelKey<Model>) -> Model? {
        get { self[ModelKey<Model>.self] }
        set { self[ModelKey<Model>.self] = newValue }
    }
}

extension View {
    /// Gives the views inside this one a model, which they read with `@Environment(Model.self)`.
    public func environment<Model: AnyObject & Observable>(_ model: Model?) -> some View {
        environment(\.[model: ModelKey<Model>()], model)
    }
}
