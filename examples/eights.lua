local pack = {}
for _, suit in ipairs { "clubs", "diamonds", "hearts", "spades" } do
    for _, rank in ipairs { "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "jack", "queen", "king" } do
        pack[#pack + 1] = { name = rank .. "_of_" .. suit, rank = rank, suit = suit, wild = rank == "eight" }
    end
end

game {
    title = "Crazy Eights",
    summary = "Follow suit or rank, and be the first to empty your hand. An eight names a new suit.",
    players = { 2, 5 },
    cards = pack,
    rules = {
        draws = { 1, min = 1, max = 52, help = "The most cards drawn by a player who cannot play." },
        max_turns = 1000,
    },
    metrics = { drawn = "Cards drawn" },
    big_lead = 3,
}

local stock, discards, top, suit

local function playable(card)
    return card.wild or card.suit == suit or card.rank == top[1].rank
end

local function lay(player, card)
    move(top, discards)
    move(card, top)
    suit = card.suit
    local working = use(player, card)
    if #player.hand == 0 then win(player) end
    if card.wild then
        local named = choose(player, { "clubs", "diamonds", "hearts", "spades" }, "Name a suit")
        if working then suit = named end
    end
end

-- A player who cannot play draws, and plays the new card if it fits. The discards refill the stock.
local function take_turn(player)
    local options = player.hand:cards(playable)
    for _ = 1, rules.draws do
        if #options > 0 or not stock:deal(player.hand, 1, discards) then break end
        tally("drawn")
        options = player.hand:cards(playable)
    end
    local choice = choose(player, #options > 0 and options or { "pass" }, "Play a card")
    if choice ~= "pass" then lay(player, choice) end
end

function play()
    stock, discards, top = zone.pile("stock"):fill():shuffle(), zone.table("discards"), zone.table("top")
    for _, player in ipairs(players) do
        player.hand = zone.hand(player)
        stock:deal(player.hand, #players == 2 and 7 or 5)
    end
    suit = stock:deal(top).suit
    for player in turns() do take_turn(player) end
end

-- Few cards are good, and so are an eight in reserve and cards of the suit in play.
function evaluate(player)
    local standing = -#player.hand
    for _, card in ipairs(player.hand) do
        standing = standing + (card.wild and works(player, card) and 0.8 or card.suit == suit and 0.2 or 0)
    end
    return standing
end

function blank(card)
    return not card.wild
end

function show()
    return "The suit is " .. suit
end
