"""The first page: the shelf of boxes."""
