"""The lesson: a scripted first game that teaches the rules."""
