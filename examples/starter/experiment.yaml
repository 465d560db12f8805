# A question, written down so that `evenhand batch` can ask it again after each change.
title: Does a head start make up for going second?
study: compare
game: game.lua
agents: greedy
games: 4000
sweep:
  head_start: 1..3
