title: Do the special cards give a weak player a chance?
study: compare
game: dogs
agents: [random, blocker]
games: 40k
variants:
  plain: {specials: false}
figures: [win_share.agent1]
