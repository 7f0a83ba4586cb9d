import Foundation
import Testing

@Suite(.onBothEncoders) struct GalleryDemoTests {
    private let planets = ["Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune"]

    @Test func `the cards shrink to fit a small window`() throws {
        let tmux = try Tmux(running: "gallery-demo", width: 40, height: 12)
        try tmux.wait { planets.allSatisfy($0.joined().contains) }
    }

    @Test func `every layout shows the same cards`() throws {
        let tmux = try Tmux(running: "gallery-demo", width: 140, height: 40)
        for number in 1...12 {
            try tmux.wait { $0[0].contains("\(number)/12") && planets.allSatisfy($0.joined().contains) }
            try tmux.press("Space")
        }
        try tmux.wait(for: "1/12")
    }

    @Test func `a card passes through other places on its way to the next layout`() throws {
        let terminal = try PseudoTerminal(running: "gallery-demo")
        try terminal.wait(for: "Neptune")
        terminal.discardOutput()
        try terminal.send(" ")
        // A jump would draw each name once, and a glide draws it again at every step.
        try poll(orReport: { "Mercury was drawn \(terminal.count(of: "Mercury")) times" }) {
            try terminal.wait(for: "Radial")
            return terminal.count(of: "Mercury") >= 3 ? () : nil
        }
    }
}
