"""Methods that see the rows only through a kernel."""
