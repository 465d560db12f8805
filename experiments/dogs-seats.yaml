title: Are the seats fair?
study: compare
game: dogs
agents: blocker
games: 100k
sweep:
  players: 2..4
  agents: [random, greedy, blocker]
figures: [win_share.seat1]
