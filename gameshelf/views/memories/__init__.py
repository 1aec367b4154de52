"""Past games, the players' figures and the album."""
