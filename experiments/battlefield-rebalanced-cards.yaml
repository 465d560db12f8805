title: What is each card of the rebalanced deck worth?
study: cards
game: battlefield
agents: blocker
deck: decks/battlefield-rebalanced.csv
games: 3k
