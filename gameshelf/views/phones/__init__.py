"""Inviting phones to a table, and seeing who is there."""
