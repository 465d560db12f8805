-- lua5.4 scripts/standalone.lua GAME.lua GAMES: plays a game's rules at random as a plain Lua program, with no
-- engine, tallies or hiding, and prints the games a second. It is the yardstick for the cost of the engine, and knows
-- only as much of the interface as the small examples use.
local path, games = arg[1], math.tointeger(arg[2])
local random, over = math.random, {}
local api = setmetatable({ rules = {}, players = {}, zone = {} }, { __index = _G })
local rows = {}

function api.game(declared)
    for name, rule in pairs(declared.rules or {}) do
        api.rules[name] = type(rule) == "table" and rule[1] or rule
    end
    rows = declared.cards
end

local function nothing() end
local function same(value) return value end
local function finish() error(over) end
api.turn, api.tally, api.measure, api.say, api.reveal = nothing, nothing, nothing, nothing, same
api.move = same
api.win, api.tie, api.roll = finish, finish, random

function api.use() return true end
function api.works() return true end
function api.credit(_, amount) return amount end
function api.choose(_, options) return options[random(#options)] end

local function next_turn(first, last) return last and last.next or first end
function api.turns(first) return next_turn, first or api.players[1] end

local zone = {}
zone.__index = zone
local function new_zone() return setmetatable({}, zone) end
api.zone.hand, api.zone.pile, api.zone.table = new_zone, new_zone, new_zone

function zone:fill()
    for _, row in ipairs(rows) do
        for _ = 1, row.copies or 1 do self[#self + 1] = row end
    end
    return self
end

function zone:shuffle()
    for last = #self, 2, -1 do
        local other = random(last)
        self[last], self[other] = self[other], self[last]
    end
    return self
end

function zone:deal(to, count)
    for _ = 1, count or 1 do to[#to + 1], self[#self] = self[#self], nil end
    return to[#to]
end

-- The file runs again for each game, which is how its variables start afresh.
local file = assert(loadfile(path, "t", api))
local start = os.clock()
for _ = 1, games do
    file()
    local players = api.players
    players[1] = { seat = 1, score = 0 }
    players[2] = { seat = 2, score = 0, next = players[1] }
    players[1].next = players[2]
    local ended, cause = pcall(api.play)
    assert(ended or cause == over, cause)
end
print(("%.0f"):format(games / (os.clock() - start)))
