title: Does the allies' discount keep the four factions level?
study: compare
game: game.lua
agents: greedy
games: 2400
sweep:
  discount: [0, 2]
