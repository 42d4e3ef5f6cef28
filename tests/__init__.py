import main  # noqa: F401  (it makes this checkout the package `separatrix`, installed or not)
