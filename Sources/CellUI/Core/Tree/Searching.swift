extension Range<Int> {
    /// The number nearest to `start` that passes `test`.
    func nearest(to start: Int, where test: (Int) -> Bool) -> Int? {
        var after: Int = Swift.min(Swift.max(start, lowerBound), upperBound)
        var before: Int = after - 1
        while after < upperBound || before >= lowerBound {
            if after < upperBound {
                if test(after) { return after }
                after += 1
            }
            if before >= lowerBound, test(before) { return before }
            before -= 1
        }
        return nil
    }
}

extension Array {
    /// The first index that passes `test`, which must fail for all the elements before it and none after.
    func partitioningIndex(where test: (Element) -> Bool) -> Int {
        var low: Int = 0
        var high: Int = count
        while low < high {
            let middle: Int = (low + high) / 2
            if test(self[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
