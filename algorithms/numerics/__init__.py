"""Compiling, threads, and linear algebra that is safe on singular input."""
