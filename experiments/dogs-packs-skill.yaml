title: Do four packs reward skill more?
study: compare
game: dogs
agents: [blocker, greedy]
games: 20k
variants:
  four_packs: {deck: decks/dogs-four-packs.csv}
figures: [win_share.agent1]
