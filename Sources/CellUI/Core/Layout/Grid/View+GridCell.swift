extension View {
    /// Makes this cell of a ``Grid`` span `count` columns.
    ///
    /// The cell is then placed by the anchor that matches the grid's alignment, not by its guides.
    public func gridCellColumns(_ count: Int) -> some View {
        layoutValue(key: GridCellColumns.self, value: count)
    }

    /// Puts this point of the cell on the same point of its slot in a ``Grid``, in place of any alignment.
    public func gridCellAnchor(_ anchor: UnitPoint) -> some View {
        layoutValue(key: GridCellAnchor.self, value: anchor)
    }

    /// Offers this cell of a ``Grid`` only the room that the other cells make, on the given axes.
    ///
    /// It keeps a flexible cell, such as a `Divider`, from stretching the grid.
    public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View {
        layoutValue(key: GridCellUnsizedAxes.self, value: axes)
    }

    /// Sets the horizontal alignment of this cell's whole column in a ``Grid``. The first in a column wins.
    public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
        layoutValue(key: GridColumnAlignment.self, value: guide)
    }
}

struct GridCellColumns: LayoutValueKey {
    static var defaultValue: Int { 1 }
}

struct GridCellAnchor: LayoutValueKey {
    static var defaultValue: UnitPoint? { nil }
}

struct GridCellUnsizedAxes: LayoutValueKey {
    static var defaultValue: Axis.Set { [] }
}

struct GridColumnAlignment: LayoutValueKey {
    static var defaultValue: HorizontalAlignment? { nil }
}
