title: Which cards decide Battlefield, and which are dead?
study: cards
game: battlefield
agents: blocker
games: 6k
