/// What the highlighter knows of a language.
struct Language {
    /// A comment or a string.
    struct Region {
        let opening: [UInt8]

        /// Empty for one that the line's end closes.
        let closing: [UInt8]
        let isComment: Bool
        let spansLines: Bool

        static func comment(_ opening: String, _ closing: String = "") -> Region {
            Region(
                opening: Array(opening.utf8), closing: Array(closing.utf8), isComment: true,
                spansLines: !closing.isEmpty)
        }

        static func string(_ quote: String, spansLines: Bool = false) -> Region {
            Region(
                opening: Array(quote.utf8), closing: Array(quote.utf8), isComment: false,
                spansLines: spansLines)
        }
    }

    let names: Set<Substring>

    /// Of two that start alike, the longer comes first.
    let regions: [Region]
    let keywords: Set<Substring>

    /// Whether a capitalised name is taken for a type.
    let hasTypes: Bool

    /// Whether single quotes hold one character, rather than a string.
    let quotesOneCharacter: Bool
    let ignoresCase: Bool

    /// What follows a key, in a language for data.
    let keySeparator: UInt8?

    var isDiff: Bool { regions.isEmpty }

    private init(
        _ names: String, _ regions: [Region], hasTypes: Bool = true, quotesOneCharacter: Bool = false,
        ignoresCase: Bool = false,
        keySeparator: Unicode.Scalar? = nil, keywords: String = ""
    ) {
        self.names = Set(names.split(separator: " "))
        self.regions = regions
        self.keywords = Set(keywords.split(whereSeparator: \.isWhitespace))
        (self.hasTypes, self.quotesOneCharacter, self.ignoresCase) = (
            hasTypes, quotesOneCharacter, ignoresCase
        )
        self.keySeparator = keySeparator.map(UInt8.init(ascii:))
    }

    private static let slashes: [Region] = [.comment("//"), .comment("/*", "*/")]
    private static let quotes: [Region] = [.string("\""), .string("'")]
    private static let tripleQuotes: [Region] = [
        .string("\"\"\"", spansLines: true), .string("'''", spansLines: true),
    ]
    private static let backticks: [Region] = [.string("`", spansLines: true)]

    static let all: [Language] = [
        Language(
            "swift", slashes + [tripleQuotes[0], quotes[0]],
            keywords: """
                actor any as associatedtype async await break case catch class continue default defer deinit do else enum
                extension fallthrough false fileprivate final for func guard if import in indirect init inout internal is
                lazy let mutating nil nonisolated override package private protocol public repeat rethrows return self some
                static struct subscript super switch throw throws true try typealias unowned var weak where while
                """),
        Language(
            "c h cpp c++ cc cxx hpp objc", slashes + quotes, quotesOneCharacter: true,
            keywords: """
                auto bool break case catch char class const constexpr continue default define delete do double else endif
                enum extern false float for goto if ifdef ifndef include inline int long namespace new nullptr operator
                override pragma private protected public return short signed sizeof static struct switch template this
                throw true try typedef typename union unsigned using virtual void volatile while
                """),
        Language(
            "rust rs", slashes + [.string("\"", spansLines: true), quotes[1]], quotesOneCharacter: true,
            keywords: """
                as async await break const continue crate dyn else enum extern false fn for if impl in let loop match mod
                move mut pub ref return self static struct super trait true type unsafe use where while
                """),
        Language(
            "go golang", slashes + backticks + quotes, hasTypes: false, quotesOneCharacter: true,
            keywords: """
                break case chan const continue default defer else fallthrough false for func go goto if import interface
                map nil package range return select struct switch true type var
                """),
        Language(
            "java kotlin kt kts", slashes + [tripleQuotes[0]] + quotes, quotesOneCharacter: true,
            keywords: """
                abstract boolean break byte case catch char class companion continue default do double else enum extends
                false final finally float for fun if implements import in instanceof int interface is long new null object
                override package private protected public record return sealed static super suspend switch this throw
                throws true try val var void when while
                """),
        Language(
            "javascript js jsx mjs typescript ts tsx", slashes + backticks + quotes,
            keywords: """
                as async await break case catch class const continue default delete do else enum export extends false
                finally for from function if implements import in instanceof interface let new null of private public
                readonly return static super switch this throw true try type typeof undefined var void while yield
                """),
        Language(
            "python py python3", [.comment("#")] + tripleQuotes + quotes,
            keywords: """
                False None True and as assert async await break class continue def del elif else except finally for from
                global if import in is lambda nonlocal not or pass raise return self try while with yield
                """),
        Language(
            "ruby rb", [.comment("#")] + quotes,
            keywords: """
                and begin break case class def do else elsif end ensure false for if in module next nil not or require
                rescue return self super then true unless until when while yield
                """),
        Language(
            "sh bash zsh shell console", [.comment("#")] + quotes, hasTypes: false,
            keywords:
                "case do done elif else esac exit export fi for function if in local return then until while"),
        Language(
            "sql", [.comment("--"), slashes[1], quotes[1]], hasTypes: false, ignoresCase: true,
            keywords: """
                all alter and as asc between by case create default delete desc distinct drop else end exists from group
                having in index inner insert into is join key left like limit not null on or order outer primary references
                right select set table then union unique update values when where with
                """),
        Language(
            "json jsonc json5", slashes + [quotes[0]], hasTypes: false, keySeparator: ":",
            keywords: "true false null"),
        Language(
            "yaml yml", [.comment("#")] + quotes, hasTypes: false, keySeparator: ":",
            keywords: "true false null"),
        Language(
            "toml ini", [.comment("#")] + tripleQuotes + quotes, hasTypes: false, keySeparator: "=",
            keywords: "true false"),
        Language("diff patch", []),
    ]
}
