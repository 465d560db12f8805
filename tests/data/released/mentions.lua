-- There is no choose_all here, and no score.
game { title = "Tic-tac-toe", players = 2 }

local squares = { "a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3" }
local lines = {
    { "a1", "b1", "c1" }, { "a2", "b2", "c2" }, { "a3", "b3", "c3" }, { "a1", "a2", "a3" },
    { "b1", "b2", "b3" }, { "c1", "c2", "c3" }, { "a1", "b2", "c3" }, { "c1", "b2", "a3" },
}
local board = {}

function play()
    for player in turns() do
        local free = {}
        for _, square in ipairs(squares) do
            if not board[square] then free[#free + 1] = square end
        end
        local mark = player.seat == 1 and "X" or "O"
        board[choose(player, free)] = mark
        for _, line in ipairs(lines) do
            if board[line[1]] == mark and board[line[2]] == mark and board[line[3]] == mark then
                win(player)
            end
        end
        if #free == 1 then tie() end
    end
end

function show()
    local picture = "  a b c\n1 a1 b1 c1\n2 a2 b2 c2\n3 a3 b3 c3"
    return (picture:gsub("%a%d", function(square) return board[square] or "." end))
end
