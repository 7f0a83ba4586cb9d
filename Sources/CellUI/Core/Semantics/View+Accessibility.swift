extension View {
    /// Names this view for key hints, menus, the inspector and tests, in place of its text.
    public func accessibilityLabel(_ text: Text) -> some View { semantics { $0.label = text.string } }

    /// Names this view for key hints, menus, the inspector and tests, in place of its text.
    public func accessibilityLabel(_ text: some StringProtocol) -> some View {
        accessibilityLabel(Text(text))
    }

    /// Names this view for key hints, menus, the inspector and tests, in place of its text.
    @_disfavoredOverload
    public func accessibilityLabel(_ key: LocalizedStringKey) -> some View { accessibilityLabel(Text(key)) }

    /// Says what this view holds, such as "3 of 5".
    public func accessibilityValue(_ text: Text) -> some View { semantics { $0.value = text.string } }

    /// Says what this view holds, such as "3 of 5".
    public func accessibilityValue(_ text: some StringProtocol) -> some View {
        accessibilityValue(Text(text))
    }

    /// Says what this view holds, such as "3 of 5".
    @_disfavoredOverload
    public func accessibilityValue(_ key: LocalizedStringKey) -> some View { accessibilityValue(Text(key)) }

    /// Says what using this view does.
    public func accessibilityHint(_ text: Text) -> some View { semantics { $0.hint = text.string } }

    /// Says what using this view does.
    public func accessibilityHint(_ text: some StringProtocol) -> some View { accessibilityHint(Text(text)) }

    /// Says what using this view does.
    @_disfavoredOverload
    public func accessibilityHint(_ key: LocalizedStringKey) -> some View { accessibilityHint(Text(key)) }

    /// Sets the accessibility hint. No tooltip is shown.
    public func help(_ text: Text) -> some View { semantics { $0.hint = text.string } }

    /// Sets the accessibility hint. No tooltip is shown.
    public func help(_ text: some StringProtocol) -> some View { help(Text(text)) }

    /// Sets the accessibility hint. No tooltip is shown.
    @_disfavoredOverload
    public func help(_ key: LocalizedStringKey) -> some View { help(Text(key)) }

    /// Gives this view a name by which tests can find it, and which the user never sees.
    public func accessibilityIdentifier(_ identifier: String) -> some View {
        semantics {
            if !$0.isElement { $0.children = .contained }
            $0.identifier = identifier
        }
    }

    /// Leaves this view, and all in it, out of the elements and of the labels around it. It is still drawn.
    public func accessibilityHidden(_ hidden: Bool) -> some View { semantics { $0.isHidden = hidden } }

    /// Makes this view one element, and says what becomes of the views in it.
    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
        semantics { ($0.role, $0.children) = ($0.role ?? .group, children.children) }
    }

    /// Gives this view the role that the traits stand for, or marks it as selected.
    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
        semantics {
            $0.role = traits.role ?? $0.role
            if traits.contains(.isModal) { $0.children = .contained }
            if traits.contains(.isSelected) { $0.isSelected = true }
        }
    }

    /// Takes away the role that the traits stand for, or the mark of being selected.
    public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View {
        semantics {
            if $0.role != nil, $0.role == traits.role { $0.role = .group }
            if traits.contains(.isSelected) { $0.isSelected = false }
        }
    }

    /// Orders this view among its siblings' elements, highest first. The default is 0. Tab's order stays.
    public func accessibilitySortPriority(_ sortPriority: Double) -> some View {
        semantics { $0.sortPriority = sortPriority.isNaN ? 0 : sortPriority }
    }

    /// Sets this element's default action. Keys and clicks do not run it.
    public func accessibilityAction(_ handler: @escaping () -> Void) -> some View {
        semantics { $0.setDefaultAction(handler) }
    }

    /// Gives this element a further action. Keys and clicks do not run it.
    public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View {
        semantics { $0.actions.append(Semantics.Action(name: name.string, perform: handler)) }
    }

    /// Gives this element a further action. Keys and clicks do not run it.
    public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void)
        -> some View
    {
        accessibilityAction(named: Text(name), handler)
    }
}
