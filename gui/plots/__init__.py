"""Figures on screen, through pyqtgraph."""
