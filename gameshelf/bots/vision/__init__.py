"""What the bots see in cards' pictures. It all happens on this computer."""
