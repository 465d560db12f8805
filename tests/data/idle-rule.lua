-- A short game of Pig. Its one rule changes nothing but which rolls come up.
game { rules = { detour = { 0, min = 0, max = 1, help = "Rolls that nobody looks at." } } }

function play()
    for _ = 1, rules.detour do roll(6) end
    for player in turns() do
        player.pot = 0
        while player.score + player.pot < 30 and choose(player, { "roll", "hold" }) == "roll" do
            local die = roll(6)
            player.pot = die == 1 and 0 or player.pot + die
            if die == 1 then break end
        end
        player.score, player.pot = player.score + player.pot, 0
        if player.score >= 30 then win(player) end
    end
end
