---@meta
-- Tells an editor's Lua language server what Evenhand gives a game. Evenhand itself never reads this file.

---@class Player
---@field seat integer From 1.
---@field next Player The player in the next seat.
---@field score number At first 0.
---@field out boolean? Set it, and `turns` skips the player.
---@field team integer In a game with teams.
---@field role string In a game with roles.
---@field [string] any

---A row of the card table, with your own columns.
---@class Row
---@field name string
---@field copies integer
---@field [string] any

---A card in a zone. Keep the card in a variable, and never a hidden card's values.
---@class Card: Row

---A card's name, the values that its columns must have, or a test.
---@alias Filter string|table<string, any>|fun(card: Card): any

---A list of cards, with the top one last.
---@class Zone
---@field [integer] Card
local Zone = {}

---Adds all the copies of each row that passes.
---@param filter Filter?
---@return Zone
function Zone:fill(filter) end

---@return Zone
function Zone:shuffle() end

---Moves cards from the top, and returns the new top card of `to`.
---@param to Zone
---@param count integer? Default: 1.
---@param spare Zone? Is shuffled in if the cards run out.
---@return Card?
function Zone:deal(to, count, spare) end

---@return Card?
function Zone:top() end

---A plain list of the cards that pass.
---@param filter Filter?
---@return any[]
function Zone:cards(filter) end

---A plain list with one card of each name.
---@param filter Filter?
---@return any[]
function Zone:kinds(filter) end

---@param column string
---@return number
function Zone:sum(column) end

zone = {}

---Cards that only their player sees.
---@param player Player
---@param name string?
---@return Zone
function zone.hand(player, name) end

---Cards that nobody sees.
---@param name string
---@param owner Player?
---@return Zone
function zone.pile(name, owner) end

---Cards that everybody sees.
---@param name string
---@param owner Player?
---@return Zone
function zone.table(name, owner) end

---Records what a public move proves: none of these cards passes the filter.
---@param what Card|Card[]|Zone
---@param filter string|table|fun(row: Row): boolean
function zone.lacks(what, filter) end

---A hidden value. Keep the secret itself, and read `value` when it is needed.
---@class Secret
---@field value any

---There once the game declares `secrets = true`.
secret = {}

---A die that only this player sees, or with nil nobody.
---@param player Player?
---@param sides integer? Default: 6.
---@return Secret
function secret.roll(player, sides) end

---A random item of the list, which only this player sees, or with nil nobody.
---@param player Player?
---@param list any[]
---@return Secret
function secret.pick(player, list) end

---One secret for each item, in a random order. Nobody sees them until they are revealed.
---@param list any[]
---@return Secret[]
function secret.shuffle(list) end

---As `choose`, but nobody else sees the pick.
---@param player Player
---@param options any[]|integer
---@param prompt string?
---@return Secret
function secret.choose(player, options, prompt) end

---Records what a public move proves: the secret's value passes the test.
---@param what Secret
---@param test fun(value: any): boolean
function secret.prove(what, test) end

---@class Declaration
---@field name string?
---@field title string?
---@field summary string?
---@field credit string?
---@field players integer|table|nil 3, { 2, 4 } or { 2, 4, usual = 3 }
---@field rules table<string, any>? goal = 20, or goal = { 20, min = 1, max = 99, help = "..." }
---@field cards Sheet|Sheet[]|table[]|nil A sheet, several to join, or a list of rows.
---@field tables table<string, Sheet>? Further tables, by name.
---@field columns table<string, any>? Defaults and ranges, written as rules are.
---@field fixed_deck boolean? A card that a study takes out leaves a blank.
---@field score string? What the score is called.
---@field metrics table<string, string|table>? name = "Label", or name = { "Label", rate = true, optional = true }
---@field teams integer?
---@field sides string[]? Sides that win by name: win("spies").
---@field secrets boolean? Gives the script `secret`.
---@field roles string[]?
---@field cooperative boolean?
---@field losses string[]? The ways to lose a co-operative game.
---@field board table? { squares = 8 }, { hexes = 4 } or { places = "regions", links = "roads" }
---@field boards table<string, table>? Several, by name.
---@field pieces string[]? The kinds of piece.
---@field big_lead number? The lead that counts as three chances in four.
---@field horizon integer? The turns that `mcts` plays on before it judges.
---@field agent string? Who plays where you name no agent, such as "learner". Default: "blocker".

---Declares the game. Then define `play`, and if you like `evaluate`, `observe`, `show`, `validate` and `blank`.
---@param declaration Declaration
function game(declaration) end

---In seat order.
---@type Player[]
players = {}

---The value of each declared rule.
---@type table<string, any>
rules = {}

---The rows of the card table, by name.
---@type table<string, Row>
cards = {}

---A file, or { FILE, tab = "Units" }. Cards also take the headings `name` and `copies`, and a table `columns`.
---@alias Sheet string|table

---The rows of each table that the game declares, in the sheet's order.
---@type table<string, table<string, any>[]>
tables = {}

---Gives each player who is not out a turn, round and round.
---@param first Player?
---@return fun(): Player
function turns(first) end

---Counts one turn, in a loop of your own.
function turn() end

---Returns the option that the player picks.
---@param player Player
---@param options any[]|Zone|integer
---@param prompt string?
---@return any
function choose(player, options, prompt) end

---The players choose at the same time.
---@param list Player[]
---@param options any[]|Zone|integer|fun(player: Player): any
---@param prompt string?
---@return table<Player, any>
function choose_all(list, options, prompt) end

---@param dice integer|string|nil A number of sides, or dice such as "2d6+1". Default: 6.
---@return integer
function roll(dice) end

---A random item, which stays in the list.
---@param list any[]|Zone
---@return any
function pick(list) end

---@generic T: Card|Card[]|Zone
---@param what T
---@param to Zone|Space
---@param place "top"|"bottom"|nil
---@return T
function move(what, to, place) end

---@generic T: Card|Card[]|Zone|Secret|Secret[]
---@param what T
---@param player Player? Default: everybody.
---@return T
function reveal(what, player) end

---@param card Card|Piece
---@return Zone|Space
function where(card) end

---Counts one use. False if the card is a dud for this player.
---@param player Player
---@param card Card
---@return boolean
function use(player, card) end

---False if the card is a dud for this player.
---@param player Player
---@param card Card
---@return boolean
function works(player, card) end

---Notes what the card achieved, and returns the amount.
---@param card Card
---@param amount number
---@return number
function credit(card, amount) end

---Adds to a declared metric.
---@param name string
---@param amount number? Default: 1.
function tally(name, amount) end

---Sets a declared metric.
---@param name string
---@param value number|boolean
function measure(name, value) end

---Adds a line to the story of a replay. The first value may be a format.
---@param ... any
function say(...) end

---Ends the game. Without a winner named, the highest score wins.
---In a game with sides, the side's name comes first.
---@param ... string|Player|Player[]
function win(...) end

---Ends the game, and all share the win.
function tie() end

---Ends a co-operative game in one of its declared losses.
---@param reason string?
function lose(reason) end

---A player, a kind of piece, a card's name, "empty", a table of values or a function.
---@alias BoardFilter Player|string|table|function
---@alias Direction "north"|"south"|"east"|"west"|"northeast"|"northwest"|"southeast"|"southwest"

---@class Piece
---@field kind string
---@field owner Player?
---@field space Space?
---@field [string] any
local Piece = {}

---Takes it off the board.
function Piece:remove() end

---@class Space
---@field name string
---@field x integer
---@field y integer
---@field board Board
---@field empty boolean
---@field owner Player? Who alone has the most pieces and cards here.
---@field piece Piece? The top one.
---@field card Card? The top one.
---@field [string] any
local Space = {}

---Makes pieces from a player, a kind and a count, or lays a card, perhaps "face down".
---@param ... Player|string|integer|Card|Piece
---@return Piece|Card
function Space:put(...) end

---Takes off one piece, or a count of them, and returns how many there were.
---@param ... BoardFilter|integer
---@return integer
function Space:take(...) end

---Takes off all pieces that pass.
---@param ... BoardFilter
---@return integer
function Space:clear(...) end

---From the top down.
---@param ... BoardFilter
---@return (Piece|Card)[]
function Space:pieces(...) end

---Of its pieces and cards.
---@param ... BoardFilter
---@return integer
function Space:count(...) end

---In the board's order.
---@param ... BoardFilter
---@return Space[]
function Space:neighbours(...) end

---The link's columns, if they are neighbours.
---@param other Space
---@return table?
function Space:link(other) end

---Through spaces that pass; the two ends need not.
---@param other Space
---@param ... BoardFilter
---@return integer?
function Space:distance(other, ...) end

---From the first step to the other space.
---@param other Space
---@param ... BoardFilter
---@return Space[]?
function Space:path(other, ...) end

---The other spaces that can be reached through spaces that pass.
---@param distance integer
---@param ... BoardFilter
---@return Space[]
function Space:within(distance, ...) end

---This space and those joined to it; by default, those of the same owner.
---@param ... BoardFilter
---@return Space[]
function Space:group(...) end

---The longest straight line through it; by default, of the same owner.
---@param ... BoardFilter
---@return Space[]
function Space:line(...) end

---Nil past an edge or a hole.
---@param direction Direction
---@param count integer?
---@return Space?
function Space:step(direction, count) end

---The spaces that way, for as long as they pass.
---@param direction Direction
---@param ... BoardFilter
---@return Space[]
function Space:ray(direction, ...) end

---@class Board
---@field [integer] Space
---@field width integer
---@field height integer
---@field directions Direction[]
local Board = {}

---By its name, or by x and y.
---@param x string|integer
---@param y integer?
---@return Space
function Board:at(x, y) end

---In the board's order.
---@param ... BoardFilter
---@return Space[]
function Board:spaces(...) end

---Space by space.
---@param ... BoardFilter
---@return (Piece|Card)[]
function Board:pieces(...) end

---Of its pieces and cards.
---@param ... BoardFilter
---@return integer
function Board:count(...) end

---Of joined spaces that pass.
---@param ... BoardFilter
---@return Space[][]
function Board:groups(...) end

---The spaces that pass, and all within the distance of one.
---@param distance integer
---@param ... BoardFilter
---@return Space[]
function Board:near(distance, ...) end

---Of a game that declares `board`.
---@type Board
board = nil

---Of a game that declares `boards`.
---@type table<string, Board>
boards = {}
