game {
    summary = "Play a card from your hand each turn, and be first to the goal.",
    players = { 2, 2 },
    cards = "deck.csv",
    roles = { "fox", "hare" },
    rules = { goal = { 9, min = 1, max = 50, help = "The score that wins." } },
    metrics = { passes = "Turns passed" },
}

function play()
    local deck = zone.pile("deck"):fill():shuffle()
    local discards = zone.table("discards")
    for _, player in ipairs(players) do
        player.hand = zone.hand(player)
        deck:deal(player.hand, player.role == "fox" and 3 or 2)
    end
    for player in turns() do
        local options = player.hand:cards()
        table.insert(options, "pass")
        local card = choose(player, options, "Play a card, or pass.")
        if card == "pass" then
            tally("passes")
        else
            move(card, discards)
            if use(player, card) then
                player.score = player.score + card.points
                credit(card, card.points)
            end
            deck:deal(player.hand, 1, discards)
        end
        if player.score >= rules.goal then win(player) end
    end
end
