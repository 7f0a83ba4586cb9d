// The types that can be stored are SwiftUI's, each with a default value or as an optional.
extension AppStorage {
    /// Stores a Boolean.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value == Bool {
        self.init(wrappedValue, key, store, .bool)
    }

    /// Stores a Boolean, or removes the key for nil.
    public init(_ key: String, store: UserDefaults? = nil) where Value == Bool? {
        self.init(nil, key, store, DefaultsCoding<Bool>.bool.optional)
    }

    /// Stores an integer.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value == Int {
        self.init(wrappedValue, key, store, .int)
    }

    /// Stores an integer, or removes the key for nil.
    public init(_ key: String, store: UserDefaults? = nil) where Value == Int? {
        self.init(nil, key, store, DefaultsCoding<Int>.int.optional)
    }

    /// Stores a number.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value == Double {
        self.init(wrappedValue, key, store, .double)
    }

    /// Stores a number, or removes the key for nil.
    public init(_ key: String, store: UserDefaults? = nil) where Value == Double? {
        self.init(nil, key, store, DefaultsCoding<Double>.double.optional)
    }

    /// Stores a string.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value == String {
        self.init(wrappedValue, key, store, .asIs)
    }

    /// Stores a string, or removes the key for nil.
    public init(_ key: String, store: UserDefaults? = nil) where Value == String? {
        self.init(nil, key, store, DefaultsCoding<String>.asIs.optional)
    }

    /// Stores a URL.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value == URL {
        self.init(wrappedValue, key, store, .url)
    }

    /// Stores a URL, or removes the key for nil.
    public init(_ key: String, store: UserDefaults? = nil) where Value == URL? {
        self.init(nil, key, store, DefaultsCoding<URL>.url.optional)
    }

    /// Stores data.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value == Data {
        self.init(wrappedValue, key, store, .asIs)
    }

    /// Stores data, or removes the key for nil.
    public init(_ key: String, store: UserDefaults? = nil) where Value == Data? {
        self.init(nil, key, store, DefaultsCoding<Data>.asIs.optional)
    }

    /// Stores a date, to the second.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value == Date {
        self.init(wrappedValue, key, store, .asIs)
    }

    /// Stores a date, to the second, or removes the key for nil.
    public init(_ key: String, store: UserDefaults? = nil) where Value == Date? {
        self.init(nil, key, store, DefaultsCoding<Date>.asIs.optional)
    }

    /// Stores a raw value that is an integer.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil)
    where Value: RawRepresentable, Value.RawValue == Int {
        self.init(wrappedValue, key, store, DefaultsCoding<Int>.int.rawValue(of: Value.self))
    }

    /// Stores a raw value that is an integer, or removes the key for nil.
    public init<Wrapped: RawRepresentable>(_ key: String, store: UserDefaults? = nil)
    where Value == Wrapped?, Wrapped.RawValue == Int {
        self.init(nil, key, store, DefaultsCoding<Int>.int.rawValue(of: Wrapped.self).optional)
    }

    /// Stores a raw value that is a string.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil)
    where Value: RawRepresentable, Value.RawValue == String {
        self.init(wrappedValue, key, store, DefaultsCoding<String>.asIs.rawValue(of: Value.self))
    }

    /// Stores a raw value that is a string, or removes the key for nil.
    public init<Wrapped: RawRepresentable>(_ key: String, store: UserDefaults? = nil)
    where Value == Wrapped?, Wrapped.RawValue == String {
        self.init(nil, key, store, DefaultsCoding<String>.asIs.rawValue(of: Wrapped.self).optional)
    }
}
