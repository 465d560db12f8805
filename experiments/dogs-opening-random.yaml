title: Where should a random player open?
study: run
game: dogs
agents: random
games: 2M
