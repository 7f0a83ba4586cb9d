/// Shows an address while there is one, as a hyperlink that the terminal can open, with a button that copies it.
struct AddressAlert: ViewModifier {
    @Binding var address: URL?
    @Environment(\.copyToClipboard) private var copy: CopyToClipboardAction

    func body(content: Content) -> some View {
        let text: String = address?.absoluteString ?? ""
        let link: TextDecoration? = address.map { TextDecoration(link: TextLink(url: $0, takesInput: false)) }
        content.alert(
            Text(verbatim: text).with(TextStyle(decoration: link)),
            isPresented: Binding(get: { address != nil }, set: { if !$0 { address = nil } })
        ) {
            Button("Copy") { copy(text) }
            Button("Cancel", role: .cancel) {}
        }
    }
}

extension Window {
    /// Has the default `openURL` show its address in an alert.
    package func enableAddressAlerts() {
        let request = AddressRequest()
        var presenter: LayoutNode?
        showAddress = { url, root in
            request.address = url
            presenter = presenter ?? root.reconcile(floating: nil, with: AddressPresenter(request: request))
        }
    }
}

@MainActor @Observable private final class AddressRequest {
    var address: URL?
}

private struct AddressPresenter: View {
    @Bindable var request: AddressRequest

    var body: some View {
        Color.clear.frame(width: 0, height: 0).modifier(AddressAlert(address: $request.address))
    }
}
