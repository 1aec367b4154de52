"""The detective sheet."""
