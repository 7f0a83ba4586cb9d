import TestSupport

/// One thing that the monkey does. Its numbers are taken modulo what there is, so any script runs on any screen.
enum MonkeyStep: Equatable {
    enum Key: CaseIterable {
        case up, down, pageUp, pageDown, home, end, left, right, tab, backTab, space, enter, escape
    }

    enum Change: CaseIterable {
        case append, insert, insertMany, remove, removeMany, move, reverse, grow
    }

    case key(Key)
    case type(String)
    case paste(String)
    case click(x: Int, y: Int)
    case drag(x: Int, y: Int, down: Int)
    case wheel(x: Int, y: Int, down: Int)
    case resize(width: Int, height: Int)
    case advance(_ milliseconds: Int)
    case change(Change, at: Int, animated: Bool)

    /// What the app does by itself.
    case scrollTo(Int)
    case sendFocus(Int)
    case writeThroughOldBinding(Int)
    case removeSelection
    case toggleWidget

    /// Acts as the user. The other steps are the subject's to carry out.
    @MainActor func perform(on screen: TestScreen) {
        let (width, height) = (max(screen.width, 1), max(screen.height, 1))
        switch self {
        case .key(let key):
            let keys: [KeyEquivalent] = [
                .upArrow, .downArrow, .pageUp, .pageDown, .home, .end, .leftArrow, .rightArrow, .tab, .tab,
                .space,
                .return, .escape,
            ]
            screen.press(keys[Key.allCases.firstIndex(of: key)!], modifiers: key == .backTab ? .shift : [])
        case .type(let text): screen.type(text)
        case .paste(let text): screen.paste(text)
        case .click(let x, let y): screen.click(x: x % width, y: y % height)
        case .drag(let x, let y, let down):
            // Half of them start in the last column, where an indicator may be.
            let start = (x: x.isMultiple(of: 2) ? width - 1 : x % width, y: y % height)
            screen.drag(from: start, to: (start.x, start.y + down))
        case .wheel(let x, let y, let down): screen.scroll(x: x % width, y: y % height, down: down)
        case .resize(let width, let height): screen.resize(width: width, height: height)
        case .advance(let milliseconds): screen.advance(by: .milliseconds(milliseconds))
        default: screen.update()
        }
    }
}

/// A random screen, and the rules that must hold on it.
@MainActor protocol MonkeySubject: AnyObject {
    init(seed: Int)
    static func randomStep(using random: inout SeededGenerator) -> MonkeyStep
    var description: String { get }
    func perform(_ step: MonkeyStep) throws(Violation)
    func finish() throws(Violation)
}

struct Violation: Error {
    let rule: String
    let detail: String
}

func require(_ holds: Bool, _ rule: String, _ detail: @autoclosure () -> String) throws(Violation) {
    if !holds { throw Violation(rule: rule, detail: detail()) }
}

extension SeededGenerator {
    mutating func below(_ limit: Int) -> Int { Int.random(in: 0..<limit, using: &self) }

    mutating func pick<Value>(_ values: [Value]) -> Value { values[below(values.count)] }
}

extension TestScreen {
    var width: Int { rendering.width }

    var height: Int { rendering.height }

    /// The rules that hold on any screen.
    func checkBasics() throws(Violation) {
        try require(!issues.contains { $0.kind == .endlessUpdate }, "every frame settles", picture)
        guard !isAnimating else { return }
        let shown = rendering
        // Any resize has every row painted again.
        resize(width: width, height: height)
        try require(
            rendering.ansiText == shown.ansiText, "the screen equals one that is painted afresh",
            shown.plainText + "\n" + picture)
    }
}
