game {
    title = "Kuhn poker",
    summary = "One card each from a deck of three, an ante of one chip, and at most one bet.",
    credit = "Harold W. Kuhn, 1950",
    players = 2,
    score = "Chips",
    cards = { { name = "jack", rank = 1 }, { name = "queen", rank = 2 }, { name = "king", rank = 3 } },
}

-- Poker is played for chips, but agents play to win. So each brings two chips, and the win goes to the holder of one
-- of the four, drawn at random. Under best play the first player loses 1/18 of a chip, and so wins 35 games in 72.
local function pay(taker, chips)
    taker.score, taker.next.score = chips, -chips
    win(roll(4) <= 2 + chips and taker or taker.next)
end

local function showdown(chips)
    local first, second = reveal(players[1].hand[1]), reveal(players[2].hand[1])
    say("%s against %s", first, second)
    pay(first.rank > second.rank and players[1] or players[2], chips)
end

function play()
    local deck = zone.pile("deck"):fill():shuffle()
    for _, player in ipairs(players) do
        player.hand = zone.hand(player)
        deck:deal(player.hand)
    end
    for _, player in ipairs(players) do
        turn()
        if choose(player, { "check", "bet" }) == "bet" then
            turn()
            if choose(player.next, { "fold", "call" }) == "fold" then pay(player, 1) end
            showdown(2)
        end
    end
    showdown(1)
end
