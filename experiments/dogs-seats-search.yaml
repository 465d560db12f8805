title: Are two seats fair between the strongest players?
study: run
game: dogs
agents: mcts:guide=learner:sims=200:games=100k
games: 2k
