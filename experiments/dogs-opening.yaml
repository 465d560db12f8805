title: Where should a blocker open?
study: run
game: dogs
agents: blocker
games: 200k
