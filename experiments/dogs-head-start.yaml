title: Does a head start for seat 2 suit every pair of players?
study: compare
game: dogs
agents: "blocker:opening=place_c3"
games: 50k
sweep:
  bonus.seat2: 0..2
  agents: [random, greedy, "blocker:opening=place_c3"]
figures: [win_share.seat1]
