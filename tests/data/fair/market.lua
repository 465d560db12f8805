-- Fair by construction: a die picks who starts, and the goods differ only in name.
game {
    title = "Market",
    cards = { { name = "salt", copies = 5 }, { name = "silk", copies = 5 }, { name = "tea", copies = 5 } },
}

function play()
    local deck, stall = zone.pile("deck"):fill():shuffle(), zone.table("stall")
    local player = players[roll(#players)]
    for _, each in ipairs(players) do each.goods = zone.table("goods", each) end
    for _ = 1, 8 do
        turn()
        deck:deal(stall, 3 - #stall)
        local card = move(choose(player, stall), player.goods)
        if use(player, card) then player.score = player.score + #player.goods:cards(card.name) end
        player.score = player.score + roll(3)
        player = player.next
    end
end
