import CellUI

/// A ring as a SwiftUI tutorial has it. Nothing in this file knows that it runs in a terminal.
struct TutorialRing: View {
    @Binding var count: Int

    var body: some View {
        RingLayout {
            ForEach(0..<count, id: \.self) { index in
                Circle()
                    .fill(Color(hue: Double(index) / Double(count), saturation: 0.55, brightness: 0.95))
                    .frame(width: 32, height: 32)
            }
        }
        .padding()
        .safeAreaInset(edge: .bottom) {
            Stepper("Count: \(count)", value: $count.animation(), in: 0...36).fixedSize()
        }
    }
}

/// Spreads its subviews evenly around the largest circle that keeps them inside its bounds.
private struct RingLayout: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for (index, subview) in subviews.enumerated() {
            let size: CGSize = subview.sizeThatFits(.unspecified)
            let radius: CGFloat = (min(bounds.width, bounds.height) - max(size.width, size.height)) / 2
            let angle: CGFloat = 2 * .pi * CGFloat(index) / CGFloat(subviews.count)
            let center = CGPoint(x: bounds.midX + radius * sin(angle), y: bounds.midY - radius * cos(angle))
            subview.place(at: center, anchor: .center, proposal: .unspecified)
        }
    }
}
