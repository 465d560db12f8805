title: Should missiles be kept to their plane?
study: compare
game: battlefield
agents: blocker
games: 5k
variants:
  own_plane: {missile_planes: same}
  half_damage: {card.heat_seeking_missile.damage: 1d10}
figures: [power.heat_seeking_missile, metric.damage_across_planes]
skip_cards: true
