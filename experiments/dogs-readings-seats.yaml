title: Which seat is ahead under other readings of the rules?
study: compare
game: dogs
agents: "blocker:opening=place_c3"
games: 20k
variants:
  long_joker: {joker_reach: line}
  chained_effects: {chain: true}
  guarded_cards: {guard: true}
  only_opener_flips: {restart: first}
  seat_1_opens: {starter: first}
  opener_rotates: {starter: rotate}
  trailer_opens: {starter: trailing}
  ties_to_earlier: {tiebreak: earlier}
  ties_to_later: {tiebreak: later}
  literal_deck: {deck: decks/dogs-literal.csv}
figures: [win_share.seat1]
