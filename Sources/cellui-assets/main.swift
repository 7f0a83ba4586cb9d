import Foundation

// The CellAssets plug-in runs this. An `error:` line that starts with a file's path shows in the build's output.

let arguments: [URL] = CommandLine.arguments.dropFirst().map { URL(fileURLWithPath: $0) }
do {
    guard let output = arguments.first else {
        throw CatalogError(
            file: "cellui-assets", problem: "usage: cellui-assets OUTPUT.swift [CATALOGUE.xcassets...]")
    }
    var catalog = Catalog()
    for folder in arguments.dropFirst() { try catalog.add(folder) }
    try SymbolSource(catalog: catalog).text.write(to: output, atomically: true, encoding: .utf8)
} catch {
    FileHandle.standardError.write(Data("\(error)\n".utf8))
    exit(EXIT_FAILURE)
}
