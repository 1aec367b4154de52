"""What is said and offered at a Clue Diced table."""
