# A question, written down so that `evenhand batch` can ask it again after each change.
title: How does the game go between trained players?
study: run
game: game.lua
agents: learner
games: 2000
