"""Raw columns → a table: what each column holds, what it is for, and which is the class."""
