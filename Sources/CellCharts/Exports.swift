@_exported import CellUI
