title: What do the special cards change between equal players?
study: compare
game: dogs
agents: "blocker:opening=place_c3"
games: 40k
variants:
  plain: {specials: false}
figures: [turns, flow.comeback, flow.lead_changes, flow.idle_turns]
