title: Which cards decide Battlefield between players who only attack?
study: cards
game: battlefield
agents: greedy
games: 2500
