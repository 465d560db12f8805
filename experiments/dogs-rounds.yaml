title: What do five rounds buy?
study: compare
game: dogs
agents: [blocker, greedy]
games: 30k
sweep:
  rounds: 1..5
figures: [win_share.agent1]
