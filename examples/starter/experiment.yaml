# A question, written down so that `evenhand batch` can ask it again after each change.
title: Does a head start make up for going second?
study: compare
game: game.lua
agents: greedy:samples=1 # enough in this game, and far quicker than the usual 16
games: 4000
sweep:
  head_start: 1..3
