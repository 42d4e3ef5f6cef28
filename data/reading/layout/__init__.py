"""Grids → raw columns: where the header and the data are, and how several tables stack."""
