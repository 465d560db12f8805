title: What should the Joker score?
study: compare
game: dogs
agents: "blocker:opening=place_c3"
games: 40k
sweep:
  card.joker.points: 0..2
figures: [power.joker]
