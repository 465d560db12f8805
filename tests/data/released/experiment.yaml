title: Does a head start make up for going second?
study: compare
game: game.lua
games: 40
sweep:
  head_start: [2]
