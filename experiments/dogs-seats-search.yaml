title: Are two seats fair between players who search?
study: run
game: dogs
agents: mcts:sims=300
games: 2k
