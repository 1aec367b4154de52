"""The built-in deck: its sources, rendered pictures and words."""
