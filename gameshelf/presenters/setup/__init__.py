"""What the set-up page offers, decides and remembers."""
