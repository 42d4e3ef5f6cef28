"""Separatrix: classic classifiers, step by step. They are in `separatrix.algorithms`."""
