title: What does a grid of 5 × 5 buy?
study: compare
game: dogs
agents: [blocker, greedy]
games: 20k
sweep:
  width: 4..6
  height: 4..6
figures: [win_share.agent1]
