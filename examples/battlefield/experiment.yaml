# A question, written down so that `evenhand batch` can ask it again after each change.
title: What if cover stopped the missile, as the rules first said?
study: compare
game: game.lua
agents: random
games: 1000
variants:
  cover_stops_it: { missile_cover: true }
