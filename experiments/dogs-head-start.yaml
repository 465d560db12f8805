title: Does a head start for seat 1 suit every pair of players?
study: compare
game: dogs
agents: blocker
games: 50k
sweep:
  bonus.seat1: 0..2
  agents: [greedy, blocker]
figures: [win_share.seat1]
