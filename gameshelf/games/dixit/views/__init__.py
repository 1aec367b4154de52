"""The Dixit table."""
