title: How does the rebalanced deck play?
study: compare
game: battlefield
agents: blocker
games: 4k
variants:
  rebalanced: {deck: decks/battlefield-rebalanced.csv}
figures: [flow.comeback]
skip_cards: true
