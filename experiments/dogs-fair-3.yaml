title: Which small change makes three seats fair?
study: tune
game: dogs
agents: blocker
players: 3
vary:
  bonus.seat1: "-1..0"
  bonus.seat3: 0..1
  starter: [next, rotate, trailing]
  tiebreak: [shared, earlier, later]
  restart: [all, first]
  width: 4..6
goal: fair
games: 60k
budget: 900k
recheck: [greedy, random]
