/// Builds one view from the views listed in a closure.
@resultBuilder public struct ViewBuilder {
    /// Accepts a view as a statement.
    @inlinable public static func buildExpression<Content: View>(_ content: Content) -> Content { content }

    /// Builds an empty closure.
    @inlinable public static func buildBlock() -> EmptyView { EmptyView() }

    /// Builds a closure of one view.
    @inlinable public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

    /// Builds a closure of any number of views.
    @_disfavoredOverload
    @inlinable public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<
        (repeat each Content)
    > {
        TupleView((repeat each content))
    }

    /// Builds an `if` with no `else`.
    @inlinable public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

    /// Builds the first branch of an `if` or `switch`.
    public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<
        First, Second
    > {
        _ConditionalContent(branch: .first(first))
    }

    /// Builds the second branch of an `if` or `switch`.
    public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<
        First, Second
    > {
        _ConditionalContent(branch: .second(second))
    }

    /// Builds an `if #available`.
    @MainActor @preconcurrency public static func buildLimitedAvailability(_ content: some View) -> AnyView {
        AnyView(content)
    }
}
