title: Which agent plays Dogs best?
study: tournament
game: dogs
agents: [blocker, mcts, "learner:games=100k", "mcts:guide=learner:sims=200:games=100k"]
games: 400
