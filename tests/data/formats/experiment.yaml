title: A longer race
study: compare
game: game.lua
deck: deck.csv
agents: [random, random]
games: 12
seed: 7
set: {goal: 8}
variants:
  bold: {card.leap.points: 6}
sweep:
  goal: [12]
expect: [turns=1..100]
