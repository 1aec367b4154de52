game: clue-diced
title: Clue Diced
players: {min: 3, max: 4}
characters:                     # colour: name
  red: Rita Ember
  yellow: Otto Brass
  green: Fern Tolliver
  blue: Captain Marlin
  purple: Iris Quill
  white: Doctor Frost
roles: [brains, brawn]
bonus_die: [magnifier, magnifier, question, question, eye, finger]
variants:
  detective: {}                 # the first is the default
  master: {roles: [brains, brawn, driver]}
