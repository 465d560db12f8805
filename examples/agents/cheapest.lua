-- Always takes the cheapest card on offer, in any game whose cards have a column `cost`.
function choose(actions)
    local function cost(action) return action.card and action.card.cost or math.huge end
    table.sort(actions, function(a, b) return cost(a) < cost(b) end)
    return actions[1]
end
