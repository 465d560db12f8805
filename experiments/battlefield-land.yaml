title: What does raised land change between equal players?
study: compare
game: battlefield
agents: blocker
games: 3k
variants:
  no_land: {lands: 0}
  bonus_2: {high_ground: 2}
  bonus_5: {high_ground: 5}
figures: [turns]
