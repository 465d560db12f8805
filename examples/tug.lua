game {
    title = "Tug of War",
    summary = "Two teams. All play a card at once, and the team that pulls harder wins the heat.",
    players = 4,
    teams = 2,
    score = "Points",
    cards = {
        { name = "slack", pull = 0 }, { name = "hold", pull = 1 },
        { name = "pull", pull = 2 }, { name = "heave", pull = 4 },
    },
}

function play()
    local played = zone.table("played")
    for _, player in ipairs(players) do player.hand = zone.hand(player):fill() end
    for heat = 1, #players[1].hand do
        turn()
        local picks = choose_all(players, function(player) return player.hand end, "Play a card")
        local pulls = { 0, 0 }
        for _, player in ipairs(players) do
            local card = move(picks[player], played)
            if use(player, card) then pulls[player.team] = pulls[player.team] + credit(card, card.pull) end
        end
        -- The first heat is worth 1 point to each winner, the second 2, and so on.
        for _, player in ipairs(players) do
            if pulls[player.team] > pulls[player.next.team] then player.score = player.score + heat end
        end
    end
end

-- A card kept for a later heat is worth something too. Without this, greedy spends its best first.
function evaluate(player)
    local standing = player.score
    for _, card in ipairs(player.hand) do
        if works(player, card) then standing = standing + 2 * card.pull end
    end
    return standing
end

function blank(card)
    return card.pull == 0
end
