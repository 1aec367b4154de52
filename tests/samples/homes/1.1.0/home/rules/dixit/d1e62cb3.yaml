# Gameshelf house rules, format 1
game: dixit
title: Before bed
extends: publisher
target_score: 8
scoring:
  vote_bonus_cap: 3
