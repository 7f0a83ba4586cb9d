#if !canImport(Darwin)
/// Writes a date as "2 hours ago" or "in 3 days". Foundation has it on Apple's systems only.
public final class RelativeDateTimeFormatter {
    /// How fully the units are written.
    public enum UnitsStyle: Sendable {
        /// "2 months", "two months", "2 mo." and "2mo".
        case full, spellOut, short, abbreviated
    }

    /// Whether a day can have a name.
    public enum DateTimeStyle: Sendable {
        /// "1 day ago" and "yesterday".
        case numeric, named
    }

    /// How fully the units are written.
    public var unitsStyle: UnitsStyle = .full
    /// Whether a day can have a name.
    public var dateTimeStyle: DateTimeStyle = .numeric
    /// The language.
    public var locale: Locale = .current

    /// Creates a formatter.
    public init() {}

    /// Writes the date that is some seconds from now.
    public func localizedString(fromTimeInterval interval: TimeInterval) -> String {
        let now = Date()
        return localizedString(for: now + interval, relativeTo: now)
    }

    /// Writes `date` as seen from another.
    public func localizedString(for date: Date, relativeTo referenceDate: Date) -> String {
        let units: Date.RelativeFormatStyle.UnitsStyle =
            switch unitsStyle {
            case .full: .wide
            case .spellOut: .spellOut
            case .short: .abbreviated
            case .abbreviated: .narrow
            }
        return Date.AnchoredRelativeFormatStyle(
            anchor: date, presentation: dateTimeStyle == .named ? .named : .numeric, unitsStyle: units,
            locale: locale
        ).format(referenceDate)
    }
}
#endif
