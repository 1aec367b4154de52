# Gameshelf house rules, format 1
game: dixit
title: Short and generous
extends: publisher
target_score: 15
scoring:
  vote_bonus_cap: 3
by_players:
  '3':
    hand_size: 8
