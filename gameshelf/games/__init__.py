"""The games on the shelf, a package for each."""
