extension PointScale {
    /// A path that was made in points, in cells.
    func cells(_ path: Path) -> Path {
        guard isScaled else { return path }
        var result: Path = path.applying(toCells)
        if case .roundedRectangle(let radii) = result.figure?.kind {
            result.figure?.kind = .roundedRectangle(radii: radii.map { $0 / width })
        }
        return result
    }

    /// A style that was given in points, with its thickness in Braille dots and its dashes in columns.
    func cells(_ style: StrokeStyle) -> StrokeStyle {
        guard isScaled else { return style }
        var result: StrokeStyle = style
        result.lineWidth = 2 * style.lineWidth / width
        result.dash = style.dash.map { $0 / width }
        result.dashPhase = style.dashPhase / width
        return result
    }
}
