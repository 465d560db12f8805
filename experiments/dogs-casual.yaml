title: Can a player who does not think still compete?
study: compare
game: dogs
agents: [random, blocker]
games: 24k
variants:
  random_of_3: {agents: [random, blocker, blocker]}
  random_of_4: {agents: [random, blocker, blocker, blocker]}
  greedy_of_2: {agents: [greedy, blocker]}
  greedy_of_3: {agents: [greedy, blocker, blocker]}
  greedy_of_4: {agents: [greedy, blocker, blocker, blocker]}
figures: [win_share.agent1]
