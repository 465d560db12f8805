title: >
  A fair game
study: tune
game: pig
vary: {goal: 20..40:10}
goal: [fair, turns=30]
budget: 100k
