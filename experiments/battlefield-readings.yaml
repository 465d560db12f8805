title: Do the same cards decide it under other readings of the rules?
study: compare
game: battlefield
agents: blocker
games: 1500
variants:
  small_planes: {size: 6}
  diagonal_steps: {diagonal: true}
  may_stand_still: {must_move: false}
  no_friendly_fire: {friendly_fire: false}
  level_fire: {elevation: level}
  no_cover: {cover: none}
  missile_on_plane: {missile_planes: same}
  death_is_magic: {card.power_of_death.type: magic}
figures: [power.power_of_death, power.heat_seeking_missile, power.power_of_life]
skip_cards: true
