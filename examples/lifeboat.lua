game {
    title = "Lifeboat",
    summary = "Row to the shore together, and bail enough to stay afloat, before the cards run out.",
    players = { 1, 4 },
    losses = { "sunk", "nightfall" },
    cards = {
        { name = "oar", copies = 6, row = 4, bail = 1 },
        { name = "bucket", copies = 6, row = 1, bail = 5 },
        { name = "plank", copies = 6, row = 2, bail = 3 },
        { name = "sail", copies = 2, row = 6, bail = 0 },
    },
    rules = {
        shore = { 40, min = 1, max = 200, help = "The distance to row." },
        hull = { 8, min = 1, max = 50, help = "The water that sinks the boat." },
        wave = { "1d3", help = "The water that comes in after each turn." },
        hand = { 2, min = 1, max = 4, help = "Cards in each hand." },
    },
    big_lead = 3,
    horizon = 1, -- a crew that plays on at random soon sinks, which tells a search nothing
}

local distance, water, cards_left = 0, 0, 0

function play()
    local deck, played = zone.pile("deck"):fill():shuffle(), zone.table("played")
    cards_left = #deck
    for _, player in ipairs(players) do
        player.hand = zone.hand(player)
        deck:deal(player.hand, rules.hand)
    end
    for player in turns() do
        if #player.hand == 0 then lose("nightfall") end
        local options = {}
        for _, card in ipairs(player.hand) do
            options[#options + 1] = { "row", card }
            options[#options + 1] = { "bail", card }
        end
        local task, card = table.unpack(choose(player, options))
        move(card, played)
        cards_left = cards_left - 1
        if use(player, card) then
            if task == "row" then
                distance = distance + credit(card, card.row)
            else
                water = water - credit(card, math.min(card.bail, water))
            end
        end
        if distance >= rules.shore then win() end
        water = water + roll(rules.wave)
        if water >= rules.hull then lose("sunk") end
        deck:deal(player.hand)
    end
end

-- How far past the shore the boat would get, if each card left gained 2. All stand alike.
function evaluate()
    return distance - water + 2 * cards_left - rules.shore
end

function show()
    return ("Rowed %d of %d. Water: %d of %d."):format(distance, rules.shore, water, rules.hull)
end
