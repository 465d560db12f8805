game {
    title = "Pig",
    summary = "Roll as often as you dare: a 1 loses all that the turn has won.",
    players = { 2, 8 },
    rules = { goal = { 100, min = 1, max = 1000, help = "The score that wins." } },
    metrics = { busts = "Turns lost to a 1" },
}

function play()
    for player in turns() do
        player.pot = 0
        while player.score + player.pot < rules.goal and choose(player, { "roll", "hold" }) == "roll" do
            local die = roll(6)
            if die == 1 then
                player.pot = 0
                tally("busts")
                break
            end
            player.pot = player.pot + die
        end
        player.score, player.pot = player.score + player.pot, 0
        if player.score >= rules.goal then win(player) end
    end
end

-- Tells the agents that what is in the pot is as good as won.
function evaluate(player)
    return player.score + (player.pot or 0)
end
