std = "lua54"
max_line_length = 120
read_globals = {
    "game", "rules", "cards", "zone", "turn", "turns", "choose", "choose_all", "roll", "pick", "win", "tie", "lose",
    "move", "reveal", "where", "use", "works", "credit", "tally", "measure", "say",
    "board", "boards", "tables", "secret",
}
globals = { "players", "play", "evaluate", "show", "validate", "blank", "observe" }

-- Annotations define the engine's globals, as functions without a body.
files["**/*.d.lua"] = { globals = read_globals, unused = false, unused_args = false, self = false }
files["examples/agents"] = { globals = { "choose" }, read_globals = { "agent", "options" } }
