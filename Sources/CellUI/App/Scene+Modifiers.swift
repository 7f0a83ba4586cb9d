extension Scene {
    /// Sets a value of the environment for all the scene's views.
    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value)
        -> some Scene
    {
        WindowGroup { _windowContent.environment(keyPath, value) }
    }

    /// Hands an `@Observable` model to all the scene's views.
    public func environment<Model: AnyObject & Observable>(_ model: Model?) -> some Scene {
        WindowGroup { _windowContent.environment(model) }
    }

    /// Hands an `ObservableObject` to all the scene's views.
    public func environmentObject(_ object: some ObservableObject) -> some Scene {
        WindowGroup { _windowContent.environmentObject(object) }
    }

    /// Sets the store of the `@AppStorage` properties in the scene's views.
    public func defaultAppStorage(_ store: UserDefaults) -> some Scene {
        WindowGroup { _windowContent.defaultAppStorage(store) }
    }

    /// Runs an action with the old and the new value when a value changes.
    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
    ) -> some Scene {
        WindowGroup { _windowContent.onChange(of: value, initial: initial, action) }
    }

    /// Runs an action when a value changes.
    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping () -> Void
    ) -> some Scene {
        WindowGroup { _windowContent.onChange(of: value, initial: initial, action) }
    }

    /// Runs an action with the new value when a value changes.
    public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void)
        -> some Scene
    {
        WindowGroup { _windowContent.onChange(of: value, perform: action) }
    }
}
