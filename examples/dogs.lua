-- AMBULANCE DOGS, for 2 to 4
--
-- Most points wins. Each round deals a grid of face-down cards, until the deck runs short.
-- On your first turn, put your dog on any card and flip it. After that, step north, east, south or west to a card
-- that has no dog, and flip it. After a new deal, flip the card under your dog.
-- Score the card, and the cards that its effect flips. A flipped card leaves a gap that no dog can enter.
-- If you cannot move, you sit out. When nobody can, the round is over.

game {
    name = "dogs_in_lua",
    title = "Ambulance Dogs",
    summary = "Walk a dog over face-down cards. Black cards score, and a flipped card leaves a gap.",
    credit = "Telka, 2009",
    players = { 2, 4 },
    score = "Points",
    cards = {
        { name = "black_number", copies = 38, points = 1, effect = "none" },
        { name = "red_number", copies = 38, points = 0, effect = "none" },
        { name = "black_face", copies = 18, points = 1, effect = "north" },
        { name = "red_face", copies = 18, points = 0, effect = "south" },
        { name = "black_ace", copies = 6, points = 1, effect = "choose" },
        { name = "red_ace", copies = 6, points = 0, effect = "choose" },
        { name = "joker", copies = 1, points = 0, effect = "cross" },
    },
    columns = { effect = { "none", "north", "east", "south", "west", "choose", "cross" } },
    fixed_deck = true,
    metrics = { cards_flipped = "Cards flipped", cards_lost = "Cards discarded unseen" },
}

-- Squares have names, a1 to e5. For each, `reach` lists the squares that each effect can flip.
local size, squares, reach = 5, {}, {}

local function square_at(x, y)
    if x >= 1 and x <= size and y >= 1 and y <= size then return string.char(96 + x) .. y end
end

for y = 1, size do
    for x = 1, size do
        local ways = { north = { square_at(x, y - 1) }, east = { square_at(x + 1, y) },
            south = { square_at(x, y + 1) }, west = { square_at(x - 1, y) }, none = {}, cross = {} }
        for _, way in ipairs { "north", "east", "south", "west" } do ways.cross[#ways.cross + 1] = ways[way][1] end
        ways.choose = ways.cross
        squares[#squares + 1], reach[square_at(x, y)] = square_at(x, y), ways
    end
end

local card_on, dog_on, flipped = {}, {}, nil

local function with_cards(list, dogs_block)
    local found = {}
    for _, square in ipairs(list) do
        if card_on[square] and not (dogs_block and dog_on[square]) then found[#found + 1] = square end
    end
    return found
end

-- A card under the dog means that the grid was dealt again: flipping it is the whole turn.
local function moves_of(player)
    if card_on[player.dog] then return { player.dog } end
    return with_cards(player.dog and reach[player.dog].cross or squares, true)
end

-- The points are credited to the card that began the turn.
local function flip(player, square, first)
    local card = move(card_on[square], flipped)
    card_on[square] = nil
    tally("cards_flipped")
    say(player, "flips", card, "on", square)
    if works(player, card) then player.score = player.score + credit(first, card.points) end
end

local function take_turn(player, moves)
    turn()
    local square = choose(player, moves, "Move your dog")
    if player.dog then dog_on[player.dog] = nil end
    player.dog, dog_on[square] = square, player

    local card = card_on[square]
    local working = use(player, card)
    flip(player, square, card)
    local targets = with_cards(reach[square][card.effect])
    if card.effect == "choose" and #targets > 0 then targets = { choose(player, targets, "Flip a neighbour") } end
    for _, target in ipairs(working and targets or {}) do flip(player, target, card) end
end

function play()
    local deck, grid, lost = zone.pile("deck"):fill():shuffle(), zone.pile("grid"), zone.pile("lost")
    local player = players[1]
    flipped = zone.table("flipped")
    while #deck >= #squares do
        for _, square in ipairs(squares) do card_on[square] = deck:deal(grid) end
        -- The round ends when all have sat out in a row, so the seat after the last mover opens the next.
        local sat_out = 0
        while sat_out < #players do
            local moves = moves_of(player)
            if #moves > 0 then take_turn(player, moves) end
            sat_out = #moves > 0 and 0 or sat_out + 1
            player = player.next
        end
        tally("cards_lost", #grid)
        move(grid, lost)
    end
end

function blank(card)
    return card.points == 0 and card.effect == "none"
end

function show()
    local picture = "  a b c d e"
    for i, square in ipairs(squares) do
        if i % size == 1 then picture = picture .. "\n" .. square:sub(2) end
        picture = picture .. " " .. (dog_on[square] and dog_on[square].seat or card_on[square] and "#" or ".")
    end
    return picture
end
