// On Apple's systems these come from key-value coding.

#if !canImport(Darwin)
extension UserDefaults {
    /// The same as `object(forKey:)`.
    public func value(forKey key: String) -> Any? { object(forKey: key) }

    /// The same as `set(_:forKey:)`. Nil removes the key.
    public func setValue(_ value: Any?, forKey key: String) {
        if let value { set(value, forKey: key) } else { removeObject(forKey: key) }
    }
}
#endif
