game {
    title = "Snakes and Ladders",
    summary = "A race to square 100 with one die, and nothing to decide.",
    players = { 1, 4 },
    score = "Square",
    rules = { overshoot = { "stay", "win", "bounce", help = "What a roll past square 100 does." } },
    metrics = { ladders = "Ladders climbed", snakes = "Snakes slid down" },
}

local goal = 100
local leads_to = {
    [1] = 38, [4] = 14, [9] = 31, [21] = 42, [28] = 84, [36] = 44, [51] = 67, [71] = 91, [80] = 100,
    [16] = 6, [47] = 26, [49] = 11, [56] = 53, [62] = 19, [64] = 60, [87] = 24, [93] = 73, [95] = 75, [98] = 78,
}

local function advance(from, steps)
    local square = from + steps
    if square <= goal then return square end
    if rules.overshoot == "win" then return goal end
    if rules.overshoot == "bounce" then return goal - (square - goal) end
    return from
end

function play()
    for player in turns() do
        local square = advance(player.score, roll(6))
        player.score = leads_to[square] or square
        if player.score ~= square then tally(player.score > square and "ladders" or "snakes") end
        say(player, "is on square", player.score)
        if player.score == goal then win(player) end
    end
end
