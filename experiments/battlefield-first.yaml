title: Does moving first, or the first kill, decide the game?
study: compare
game: battlefield
agents: blocker
games: 15k
variants:
  no_power_of_life: {card.power_of_life.copies: 0}
figures: [metric.first_kill_won, flow.comeback]
skip_cards: true
