title: How long is a game, with three packs and with four?
study: compare
game: dogs
agents: blocker
games: 10k
variants:
  three_players: {players: 3}
  four_players: {players: 4}
  four_packs: {deck: decks/dogs-four-packs.csv}
  four_packs_four_players: {deck: decks/dogs-four-packs.csv, players: 4}
figures: [turns]
