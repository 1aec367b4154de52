"""One module for each card, named after its id and holding `paint(c)`."""
