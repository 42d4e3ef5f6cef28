"""Students' data files → tables. `files` takes them through formats/, layout/ and columns/, in that order."""
