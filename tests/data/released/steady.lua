agent {
    summary = "Plays Pig: rolls a set number of times in each turn, and then holds.",
    options = { rolls = { 5, min = 1, max = 100, help = "Times to choose to roll in a turn." } },
}

local this_turn, rolled = 0, 0

function choose(_, view)
    if view.turn ~= this_turn then this_turn, rolled = view.turn, 0 end
    rolled = rolled + 1
    return rolled <= options.rolls and "roll" or "hold"
end
