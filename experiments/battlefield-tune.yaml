title: Which damage makes Battlefield's cards more even?
study: tune
game: battlefield
agents: blocker
vary: "card.*.damage"
goal: even.cards
# Weaker sure hits make for longer games and a harder life for careless players, so allow some of each.
margin: {even.cards: 0.08, turns: 15, skill: 0.08}
budget: 400k
recheck: none
