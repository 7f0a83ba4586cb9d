import TestSupport
import Testing

@MainActor struct GridParityTests {
    // Recorded by MetalUI@01a34627: swiftui-grid.swift, run GP1.
    @Test func `tracks are as large as their largest cells`() {
        let layout = MeasuredLayout(offering: 200, 200) {
            Grid(horizontalSpacing: 8, verticalSpacing: 8) {
                GridRow {
                    Color.red.frame(width: 30, height: 10).probe("a")
                    Color.red.frame(width: 20, height: 20).probe("b")
                }
                GridRow {
                    Color.red.frame(width: 10, height: 30).probe("c")
                    Color.red.frame(width: 40, height: 10).probe("d")
                }
            }
        }
        #expect(layout.size == [78, 58])
        #expect(
            layout.frames == [
                "a": [0, 5, 30, 10], "b": [48, 0, 20, 20], "c": [10, 28, 10, 30], "d": [38, 38, 40, 10],
            ])
    }

    // Recorded by MetalUI@01a34627: swiftui-grid.swift, run GA3.
    @Test func `each axis has its own spacing`() {
        let layout = MeasuredLayout(offering: 200, 100) {
            Grid(horizontalSpacing: 3, verticalSpacing: 5) {
                GridRow {
                    Color.red.frame(width: 30, height: 10).probe("a")
                    Color.red.frame(width: 20, height: 20).probe("b")
                }
                GridRow {
                    Color.red.frame(width: 10, height: 30).probe("c")
                    Color.red.frame(width: 40, height: 10).probe("d")
                }
            }
            .fixedSize()
        }
        #expect(layout.size == [73, 55])
        #expect(
            layout.frames == [
                "a": [0, 5, 30, 10], "b": [43, 0, 20, 20], "c": [10, 25, 10, 30], "d": [33, 35, 40, 10],
            ])
    }

    // Recorded by MetalUI@01a34627: swiftui-grid.swift, run GP3.
    @Test func `with no offer a flexible cell fills the slot that others make`() {
        let layout = MeasuredLayout(offering: 200, 100) {
            Grid(horizontalSpacing: 8, verticalSpacing: 8) {
                GridRow {
                    Color.blue.probe("a")
                    Color.red.frame(width: 20, height: 20).probe("b")
                }
                GridRow {
                    Color.red.frame(width: 10, height: 30).probe("c")
                    Color.red.frame(width: 40, height: 10).probe("d")
                }
            }
            .fixedSize()
        }
        #expect(layout.size == [58, 58])
        #expect(
            layout.frames == [
                "a": [0, 0, 10, 20], "b": [28, 0, 20, 20], "c": [0, 28, 10, 30], "d": [18, 38, 40, 10],
            ])
    }

    // Recorded by MetalUI@01a34627: swiftui-grid.swift, run GF6.
    @Test func `flexible cells split the offer between their tracks`() {
        let layout = MeasuredLayout(offering: 200, 100) {
            Grid(horizontalSpacing: 8, verticalSpacing: 8) {
                GridRow {
                    Color.blue.probe("a")
                    Color.red.frame(width: 20, height: 20).probe("b")
                }
                GridRow {
                    Color.red.frame(width: 10, height: 30).probe("c")
                    Color.blue.probe("d")
                }
            }
        }
        #expect(layout.size == [200, 100])
        #expect(
            layout.frames == [
                "a": [0, 0, 96, 46], "b": [142, 13, 20, 20], "c": [43, 62, 10, 30], "d": [104, 54, 96, 46],
            ])
    }

    // Recorded by MetalUI@01a34627: swiftui-grid.swift, run GQ2.
    @Test func `a grid sets nothing aside for a lower priority`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            Grid(horizontalSpacing: 8, verticalSpacing: 8) {
                GridRow {
                    Color.green.frame(minWidth: 0, maxWidth: 200).frame(height: 10).probe("a")
                    Color.green.frame(minWidth: 30, maxWidth: 200).frame(height: 10).probe("b")
                        .layoutPriority(-1)
                    Color.green.frame(minWidth: 20, maxWidth: 200).frame(height: 10).probe("c")
                }
            }
        }
        #expect(layout.size == [130, 10])
        #expect(layout.frames == ["a": [0, 0, 42, 10], "b": [50, 0, 30, 10], "c": [88, 0, 42, 10]])
    }

    // Recorded by MetalUI@01a34627: swiftui-grid.swift, run GX2.
    @Test func `a small spanning cell sits in the middle of its columns`() {
        let layout = MeasuredLayout(offering: 200, 100) {
            Grid(horizontalSpacing: 8, verticalSpacing: 8) {
                GridRow {
                    Color.red.frame(width: 30, height: 10).probe("a")
                    Color.red.frame(width: 20, height: 20).probe("b")
                }
                GridRow {
                    Color.red.frame(width: 10, height: 10).probe("c").gridCellColumns(2)
                }
            }
            .fixedSize()
        }
        #expect(layout.size == [58, 38])
        #expect(layout.frames == ["a": [0, 5, 30, 10], "b": [38, 0, 20, 20], "c": [24, 28, 10, 10]])
    }

    // Recorded by MetalUI@01a34627: swiftui-grid.swift, run GX9.
    @Test func `a flexible column takes all that a rigid one under the same span leaves`() {
        let layout = MeasuredLayout(offering: 300, 100) {
            Grid(horizontalSpacing: 8, verticalSpacing: 8) {
                GridRow {
                    Color.red.frame(width: 30, height: 10).probe("a")
                    Color.blue.probe("b")
                }
                GridRow {
                    Color.red.frame(width: 100, height: 10).probe("c").gridCellColumns(2)
                }
            }
        }
        #expect(layout.size == [300, 100])
        #expect(layout.frames == ["a": [0, 36, 30, 10], "b": [38, 0, 262, 82], "c": [100, 90, 100, 10]])
    }

    // Recorded by MetalUI@01a34627: swiftui-grid.swift, run GL3.
    @Test func `a row's alignment replaces the grid's`() {
        let layout = MeasuredLayout(offering: 200, 100) {
            Grid(horizontalSpacing: 8, verticalSpacing: 8) {
                GridRow(alignment: .top) {
                    Color.red.frame(width: 30, height: 10).probe("a")
                    Color.red.frame(width: 20, height: 20).probe("b")
                }
                GridRow {
                    Color.red.frame(width: 10, height: 30).probe("c")
                    Color.red.frame(width: 40, height: 10).probe("d")
                }
            }
            .fixedSize()
        }
        #expect(layout.size == [78, 58])
        #expect(
            layout.frames == [
                "a": [0, 0, 30, 10], "b": [48, 0, 20, 20], "c": [10, 28, 10, 30], "d": [38, 38, 40, 10],
            ])
    }

    // Recorded by MetalUI@01a34627: swiftui-grid.swift, run GL10.
    @Test func `a cell's anchor replaces its column's alignment`() {
        let layout = MeasuredLayout(offering: 200, 100) {
            Grid(horizontalSpacing: 8, verticalSpacing: 8) {
                GridRow {
                    Color.red.frame(width: 10, height: 10).probe("a").gridCellAnchor(.topLeading)
                        .gridColumnAlignment(.trailing)
                    Color.red.frame(width: 10, height: 30).probe("b")
                }
                GridRow { Color.red.frame(width: 40, height: 10).probe("c") }
            }
            .fixedSize()
        }
        #expect(layout.size == [58, 48])
        #expect(layout.frames == ["a": [0, 0, 10, 10], "b": [48, 0, 10, 30], "c": [0, 38, 40, 10]])
    }

    // Recorded by MetalUI@01a34627: swiftui-grid.swift, run GU9.
    @Test func `an unsized view outside a row is as wide as the columns`() {
        let layout = MeasuredLayout(offering: 200, 100) {
            Grid(horizontalSpacing: 8, verticalSpacing: 8) {
                GridRow {
                    Color.red.frame(width: 30, height: 10).probe("a")
                    Color.red.frame(width: 20, height: 20).probe("b")
                }
                Color.blue.probe("c").gridCellUnsizedAxes(.horizontal)
            }
        }
        #expect(layout.size == [58, 100])
        #expect(layout.frames == ["a": [0, 5, 30, 10], "b": [38, 0, 20, 20], "c": [0, 28, 58, 72]])
    }
}
