title: Which card combinations emerge?
study: cards
game: battlefield
agents: greedy
games: 4k
pairs: true
only: [knife, backstab, teleport, all_out_attack, power_of_death, power_of_life]
