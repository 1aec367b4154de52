"""Rules files: read into a tree with line numbers, checked against a schema, and laid over each other."""
