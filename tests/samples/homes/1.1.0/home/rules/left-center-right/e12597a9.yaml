# Gameshelf house rules, format 1
game: left-center-right
title: Two chips
chips: 2
