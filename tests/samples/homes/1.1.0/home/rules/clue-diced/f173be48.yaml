# Gameshelf house rules, format 1
game: clue-diced
title: Three or four
players:
  min: 3
  max: 4
