-- Fair by construction: three herders pick at once, and those who pick alike share the grass.
-- Self-taught players may settle on one pasture each, and the richest is then no edge of that seat.
game { title = "Pastures", players = 3 }

function play()
    for _ = 1, 4 do
        turn()
        local picks, herds = choose_all(players, { 6, 9, 12 }), {}
        for _, player in ipairs(players) do herds[picks[player]] = (herds[picks[player]] or 0) + 1 end
        for _, player in ipairs(players) do
            player.score = player.score + picks[player] // herds[picks[player]] + roll(6)
        end
    end
end
