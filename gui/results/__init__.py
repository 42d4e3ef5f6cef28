"""Results as sentences, tables and the commands' JSON. No Qt."""
