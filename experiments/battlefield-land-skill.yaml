title: Does raised land reward the player who uses it?
study: compare
game: battlefield
agents: [blocker, greedy]
games: 5k
variants:
  no_land: {lands: 0}
  bonus_2: {high_ground: 2}
  bonus_5: {high_ground: 5}
figures: [win_share.agent1]
