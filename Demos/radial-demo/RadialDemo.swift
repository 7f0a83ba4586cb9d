import CellUI
import DemoSupport

@main struct RadialDemo {
    @MainActor static func main() {
        let command: DemoCommand = DemoCommand(
            "radial-demo",
            help: """
                Usage: radial-demo

                Shows numbered beads in a RadialLayout. Resize the window to see the ring follow.

                Keys:
                  + -    more or fewer beads, from 0 to 36; also → ←, or a click on the stepper
                  r b    turn the ring clockwise, or back
                  t      show a SwiftUI tutorial's ring, in iOS's points, or go back
                  q      quit
                """)
        command.run { BeadRing() }
    }
}
