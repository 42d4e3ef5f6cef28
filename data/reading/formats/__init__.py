"""A file of any format → grids of cells. `detect` chooses the reader."""
