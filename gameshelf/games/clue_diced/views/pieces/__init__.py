"""Things that are drawn on the table, in the casebook and in the manual."""
