study: compare
game: dogs
agents: [blocker, "mcts:sims=20"]
set: &small {width: 4, card: {joker: {copies: 2}}}
variants:
  same: *small
  chained: {chain: yes, agents: [greedy, random]}
sweep:
  players: [2]
  rounds: 1..3
expect:
  turns: 10..90
