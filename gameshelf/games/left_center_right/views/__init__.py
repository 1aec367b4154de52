"""Left Center Right in the window: a picnic, with a honey pot in the middle of the blanket."""
