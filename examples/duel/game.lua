game {
    title = "Four Banners",
    summary = "A deck-building duel: spend each hand's coins on a better deck, or on a raid.",
    players = 2,
    roles = { "ember", "tide", "grove", "gale" },
    score = "Life",
    cards = "cards.csv",
    rules = {
        life = { 80, min = 1, max = 500, help = "Each player's life at the start." },
        head_start = { 9, min = 0, max = 50, help = "Extra life for the second player." },
        income = { "1d4+1", help = "Coins for each turn, before those on cards." },
        hand = { 3, min = 1, max = 6, help = "Cards drawn for each turn." },
        market = { 3, min = 1, max = 6, help = "Cards on sale at a time." },
        discount = { 1, min = 0, max = 9, help = "Coins off a card that is your faction's ally." },
        max_turns = 200,
    },
    metrics = { bought = "Cards bought", raids = "Raids" },
    horizon = 8,
}

local supply, market

local function set_up(player)
    player.score = rules.life + (player.seat == 2 and rules.head_start or 0)
    player.might = 0
    player.deck = zone.pile("deck", player):fill { pile = "starter" }:fill { pile = player.role }:shuffle()
    player.hand = zone.hand(player)
    player.played = zone.table("played", player)
    player.discards = zone.table("discards", player)
    player.deck:deal(player.hand, rules.hand)
end

local function strike(player, damage)
    player.next.score = player.next.score - damage
    if player.next.score <= 0 then win(player) end
end

-- Plays every card in the hand, and any that those draw. Returns the coins that they bring.
local function play_hand(player)
    local coins, damage = roll(rules.income), 0
    while #player.hand > 0 do
        local card = player.hand:deal(player.played)
        if use(player, card) then
            coins, damage = coins + card.coins, damage + card.attack
            player.score = player.score + card.heal
            if card.draw > 0 then player.deck:deal(player.hand, card.draw, player.discards) end
            credit(card, card.attack + card.heal)
        end
    end
    strike(player, damage)
    return coins
end

-- A rule of thumb for what a card adds to a deck, in life.
local function worth(card)
    return card.attack + card.heal + card.coins + 4 * card.draw
end

-- Buy one card, or raid: each coin does 1 damage.
local function spend(player, coins)
    local options = market:kinds(function(card)
        return card.cost - (card.ally == player.role and rules.discount or 0) <= coins
    end)
    options[#options + 1] = "raid"
    local choice = choose(player, options, "Buy a card, or raid")
    if choice == "raid" then
        tally("raids")
        strike(player, coins)
    else
        tally("bought")
        move(choice, player.discards)
        supply:deal(market)
        if works(player, choice) then player.might = player.might + worth(choice) end
    end
end

function play()
    supply, market = zone.pile("supply"):fill { pile = "market" }:shuffle(), zone.table("market")
    supply:deal(market, rules.market)
    for _, player in ipairs(players) do set_up(player) end
    for player in turns() do
        spend(player, play_hand(player))
        move(player.played, player.discards)
        player.deck:deal(player.hand, rules.hand, player.discards)
    end
end

-- Life, and the cards bought. It ignores how near the end is, which leaves room for better play.
function evaluate(player)
    return player.score + player.might
end
