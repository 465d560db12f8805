title: Does defence pay without raised land, under other readings of the rules?
study: compare
game: battlefield
agents: [blocker, greedy]
games: 1500
set: {lands: 0}
variants:
  small_planes: {size: 6}
  diagonal_steps: {diagonal: true}
  may_stand_still: {must_move: false}
  no_friendly_fire: {friendly_fire: false}
  level_fire: {elevation: level}
  no_cover: {cover: none}
  missile_on_plane: {missile_planes: same}
  death_is_magic: {card.power_of_death.type: magic}
figures: [win_share.agent1]
skip_cards: true
