title: Does the rebalanced deck reward skill?
study: compare
game: battlefield
agents: [blocker, greedy]
games: 3k
variants:
  rebalanced: {deck: decks/battlefield-rebalanced.csv}
figures: [win_share.agent1]
skip_cards: true
