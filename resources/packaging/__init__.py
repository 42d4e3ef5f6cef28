"""The recipe for the self-contained app, and the entry for the Linux application menu."""
