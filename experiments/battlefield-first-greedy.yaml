title: Does the first kill decide the game between players who only attack?
study: compare
game: battlefield
agents: greedy
games: 10k
variants:
  no_power_of_life: {card.power_of_life.copies: 0}
figures: [metric.first_kill_won, flow.comeback]
skip_cards: true
