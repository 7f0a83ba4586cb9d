@_exported import CellUI

// Where Combine exists it is used, and the Combine folder is left out.
#if canImport(Combine)
@_exported import Combine
#endif

// On Linux, `URLSession` is in a module of its own.
#if canImport(FoundationNetworking)
@_exported import FoundationNetworking
#endif
