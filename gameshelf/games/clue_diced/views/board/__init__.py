"""The seats, cards, dice and board, which a real game and the lesson share."""
