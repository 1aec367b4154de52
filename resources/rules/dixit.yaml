game: dixit
title: Dixit
players: {min: 3, max: 12}
hand_size: 6
cards_given: 1                  # by each player but the storyteller
votes: 1                        # the most that a voter may cast: 1 or 2
target_score: 30
scoring:                        # by who found the storyteller's card
  all_found:  {storyteller: 0, finder: 2}
  none_found: {storyteller: 0, other: 2, other_per_vote: 1}
  some_found: {storyteller: 3, finder: 3, finder_per_vote: 1, other_per_vote: 0}
  vote_bonus_cap: null          # most points from votes on one's own cards in a round
  single_vote: 0                # more for a finder who cast one vote where two were allowed
by_players:
  3: {hand_size: 7, cards_given: 2}
  7: {votes: 2, scoring: {vote_bonus_cap: 3, single_vote: 1}}
  8: {votes: 2, scoring: {vote_bonus_cap: 3, single_vote: 1}}
  9: {votes: 2, scoring: {vote_bonus_cap: 3, single_vote: 1}, hand_size: 5}
  10: {votes: 2, scoring: {vote_bonus_cap: 3, single_vote: 1}, hand_size: 5}
  11: {votes: 2, scoring: {vote_bonus_cap: 3, single_vote: 1}, hand_size: 5}
  12: {votes: 2, scoring: {vote_bonus_cap: 3, single_vote: 1}, hand_size: 5}
variants:
  standard: {}                  # the first is the default
  publisher: {scoring: {some_found: {other_per_vote: 1}}}
  open: {play: open, table_size: 8}   # the cards that lie face up: 4 to 12
  together:                     # house rules apply to it only if they extend it
    play: together
    players: {min: 2, max: 2}
    target_score: 5
    pile_cards: 4               # laid with the pair's two cards: 1 to 8
