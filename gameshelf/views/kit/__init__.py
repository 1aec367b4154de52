"""The parts that every page is made of: text, buttons, panels, pictures and motion."""
