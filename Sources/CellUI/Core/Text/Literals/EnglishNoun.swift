/// The number of English nouns, by the regular rules and the commonest exceptions.
enum EnglishNoun {
    private static let irregular: [String: String] = [
        "person": "people", "child": "children", "man": "men", "woman": "women", "foot": "feet",
        "tooth": "teeth",
        "mouse": "mice", "goose": "geese", "life": "lives", "knife": "knives", "wife": "wives",
        "leaf": "leaves",
        "half": "halves", "shelf": "shelves", "loaf": "loaves", "wolf": "wolves", "hero": "heroes",
        "quiz": "quizzes",
        "potato": "potatoes", "tomato": "tomatoes", "index": "indices", "movie": "movies",
        "cookie": "cookies",
        "calorie": "calories", "cache": "caches", "bus": "buses", "status": "statuses", "alias": "aliases",
        "sheep": "sheep", "fish": "fish", "deer": "deer", "series": "series", "species": "species",
    ]

    private static let hissingEndings: [String] = ["ss", "x", "ch", "sh"]

    static func plural(of word: String) -> String {
        let noun: String = singular(of: word).lowercased()
        if let plural = irregular[noun] { return cased(plural, like: word) }
        if noun.hasSuffix("y"), noun.dropLast().last.map("aeiou".contains) == false {
            return cased(noun.dropLast() + "ies", like: word)
        }
        return cased(
            noun + ((hissingEndings + ["s", "z"]).contains(where: noun.hasSuffix) ? "es" : "s"), like: word)
    }

    static func singular(of word: String) -> String {
        let noun: String = word.lowercased()
        if let singular = irregular.first(where: { $0.value == noun })?.key {
            return cased(singular, like: word)
        }
        guard irregular[noun] == nil, noun.hasSuffix("s"),
            !["ss", "us", "is"].contains(where: noun.hasSuffix)
        else { return word }
        if noun.hasSuffix("ies"), noun.count > 4 { return cased(noun.dropLast(3) + "y", like: word) }
        return String(word.dropLast(hissingEndings.contains { noun.hasSuffix($0 + "es") } ? 2 : 1))
    }

    /// Keeps the letters that the two words share as `model` has them.
    private static func cased(_ word: String, like model: String) -> String {
        let shared: Int = zip(word, model.lowercased()).prefix { $0 == $1 }.count
        return String(model.prefix(shared)) + word.dropFirst(shared)
    }
}
