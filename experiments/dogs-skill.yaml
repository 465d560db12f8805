title: Does blocking pay?
study: tournament
game: dogs
agents: [random, greedy, "blocker:noise=0.25", blocker]
games: 20k
