-- Fair by construction: a die picks who starts, and the dealt arrows differ only in name.
local arrows = {}
for i, name in ipairs { "ash", "birch", "cedar", "pine", "yew" } do
    arrows[i] = { name = name, copies = 2, points = 3 }
end
game { title = "Archers", cards = arrows }

function play()
    local quiver, spent = zone.pile("quiver"):fill():shuffle(), zone.table("spent")
    local player = players[roll(#players)]
    for _ = 1, 6 do
        turn()
        local arrow, range = quiver:deal(spent), choose(player, { 1, 2, 3 }, "How far?")
        if use(player, arrow) and roll(5) > range then player.score = player.score + range * arrow.points end
        player = player.next
    end
end
