"""Turns the files, archives and links that people drop into cards. No Qt."""
