-- Fair by construction: all play at once, and each element beats the next in a ring.
game {
    title = "Elements",
    cards = {
        { name = "fire", copies = 4, beats = "wood" },
        { name = "wood", copies = 4, beats = "water" },
        { name = "water", copies = 4, beats = "fire" },
    },
}

function play()
    local deck, played = zone.pile("deck"):fill():shuffle(), zone.table("played")
    for _, player in ipairs(players) do
        player.hand = zone.hand(player)
        deck:deal(player.hand, 5)
    end
    for round = 1, 4 do
        turn()
        local picks = choose_all(players, function(player) return player.hand end)
        for _, player in ipairs(players) do move(picks[player], played) end
        for _, player in ipairs(players) do
            if use(player, picks[player]) and picks[player].beats == picks[player.next].name then
                player.score = player.score + round
            end
        end
    end
end
