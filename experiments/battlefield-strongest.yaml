title: Is Power of Death too strong for the strongest players too, and does the new deck mend it?
study: compare
game: battlefield
agents: mcts
games: 240
variants:
  rebalanced: {deck: decks/battlefield-rebalanced.csv}
figures: [power.power_of_death]
skip_cards: true
