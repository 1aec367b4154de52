"""QObjects that feed moves to a match, and tell the window and the phones what happened."""
