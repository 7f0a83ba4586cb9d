import CellUI

/// Finds the options whose labels contain each word of a query, whatever their case and accents.
final class OptionFilter {
    private let count: Int
    private let label: (Int) -> String
    /// Made at the first query, since most lists are never filtered.
    private lazy var foldedLabels: [String] = (0..<count).map { OptionFilter.fold(label($0)) }
    private var query: String = ""
    /// In the options' own order.
    private var matches: [Int]
    private var ranked: [Int]

    init(count: Int, label: @escaping (Int) -> String) {
        (self.count, self.label, matches) = (count, label, Array(0..<count))
        ranked = matches
    }

    /// The indices of the options that match. Those that start with the query come first.
    func indices(matching text: String) -> [Int] {
        let new: String = OptionFilter.fold(text)
        guard new != query else { return ranked }
        // A longer query can only match fewer.
        if !new.hasPrefix(query) { matches = Array(0..<count) }
        for word in new.split(separator: " ") {
            let labels: [String] = foldedLabels
            matches = word.withCString { word in matches.filter { strstr(labels[$0], word) != nil } }
        }
        (query, ranked) = (new, new.isEmpty ? matches : rank(matches, by: new))
        return ranked
    }

    private func rank(_ indices: [Int], by prefix: String) -> [Int] {
        let (labels, length): ([String], Int) = (foldedLabels, prefix.utf8.count)
        var (leading, others): ([Int], [Int]) = ([], [])
        prefix.withCString { prefix in
            for index in indices {
                strncmp(labels[index], prefix, length) == 0 ? leading.append(index) : others.append(index)
            }
        }
        return leading + others
    }

    private static func fold(_ text: String) -> String {
        text.utf8.count == text.utf16.count
            ? text.lowercased()
            : text.folding(
                options: [.caseInsensitive, .diacriticInsensitive, .widthInsensitive], locale: nil)
    }
}
