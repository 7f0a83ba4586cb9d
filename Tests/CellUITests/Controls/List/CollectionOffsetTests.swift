import CellUI
import Testing

struct CollectionOffsetTests {
    @Test func `elements move to just before the destination, and are removed by offset`() {
        var letters = Array("abcde")
        letters.move(fromOffsets: [0, 4], toOffset: 3)
        #expect(String(letters) == "bcaed")
        letters.remove(atOffsets: [1, 3])
        #expect(String(letters) == "bad")
    }
}
