"""The casebook: Clue Diced for one."""
