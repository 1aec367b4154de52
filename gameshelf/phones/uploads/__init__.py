"""Photos sent from phones to the deck that is open in the studio."""
