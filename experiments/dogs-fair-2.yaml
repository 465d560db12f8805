title: Which small change makes two seats fair?
study: tune
game: dogs
agents: "blocker:opening=place_c3"
vary:
  bonus.seat2: 0..3
  starter: [next, first, rotate, trailing]
  tiebreak: [shared, earlier, later]
goal: fair
games: 60k
budget: 600k
recheck: [greedy, random]
