/* Loads a game: runs its file once, and reads what it passes to game{}. */
#include "core/words.h"
#include "engine/declared.h"
#include "files/decode.h"
#include "script/lua/boards/boards.h"
#include "script/lua/machine.h"
#include "script/lua/rule_book.h"
#include "script/lua/secrets.h"
#include "script/lua/uses.h"
#include "script/source.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    eh_pool *pool;
    eh_script *script;
    eh_settings columns;
    bool declared;
} reading;

#define QUOTED(text) #text
#define TEXT_OF(macro) QUOTED(macro)

static const eh_setting turn_limit = {"max_turns",
                                      EH_WHOLE,
                                      TEXT_OF(EH_USUAL_TURN_LIMIT),
                                      1,
                                      EH_MAX_TURNS,
                                      NULL,
                                      "A game that needs more turns than this is unfinished."};

/* Each function below finds the declaration at index 1. This one pushes a key's value if it is
 * there. */
static bool push(lua_State *lua, const char *key, int type)
{
    int found = lua_getfield(lua, 1, key);

    if (found != LUA_TNIL && found != type)
        luaL_error(lua, "%s must be a %s, not a %s", key, lua_typename(lua, type),
                   lua_typename(lua, found));
    return found == type;
}

static const char *text_of(eh_pool *pool, lua_State *lua, const char *key, const char *usual)
{
    return push(lua, key, LUA_TSTRING) ? eh_typed_at(pool, lua, key) : usual;
}

static bool switch_of(lua_State *lua, const char *key)
{
    return push(lua, key, LUA_TBOOLEAN) && lua_toboolean(lua, -1);
}

/* Of the value on top of the stack. */
static int whole_at(lua_State *lua, const char *what, int min, int max)
{
    int whole = 0;
    lua_Integer number = lua_tointegerx(lua, -1, &whole);

    if (!whole || number < min || number > max)
        luaL_error(lua, "%s must be a whole number from %d to %d", what, min, max);
    return (int)number;
}

/* 2, {2, 4} or {2, 4, usual = 3} */
static void read_players(eh_pool *pool, lua_State *lua, eh_game *game)
{
    static const char *const keys[] = {"usual"};
    int type = lua_getfield(lua, 1, "players");

    if (type != LUA_TTABLE) {
        game->min_players = type == LUA_TNIL ? 2 : whole_at(lua, "players", 1, EH_MAX_PLAYERS);
        game->max_players = game->usual_players = game->min_players;
        return;
    }
    eh_check_keys(pool, lua, keys, EH_COUNT(keys), "players");
    if (lua_rawlen(lua, -1) != 2)
        luaL_error(lua, "write players as one number, or as {FEWEST, MOST}");
    lua_rawgeti(lua, -1, 1);
    game->min_players = whole_at(lua, "the fewest players", 1, EH_MAX_PLAYERS);
    lua_rawgeti(lua, -2, 2);
    game->max_players = whole_at(lua, "the most players", game->min_players, EH_MAX_PLAYERS);
    game->usual_players = lua_getfield(lua, -3, "usual") == LUA_TNIL
                              ? EH_MIN(EH_MAX(2, game->min_players), game->max_players)
                              : whole_at(lua, "usual", game->min_players, game->max_players);
}

static eh_strings names_of(eh_pool *pool, lua_State *lua, const char *key, const char *kind,
                           int most)
{
    eh_strings names = {0};

    if (!push(lua, key, LUA_TTABLE))
        return names;
    if (lua_rawlen(lua, -1) > (size_t)most ||
        eh_push_sorted_keys(lua, -1) != (int)lua_rawlen(lua, -2))
        luaL_error(lua, "%s must be a list of at most %d names", key, most);
    lua_pop(lua, 1);
    for (int i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        const char *name = eh_typed_at(pool, lua, eh_format(pool, "a %s", kind));

        eh_check_name(lua, name, kind);
        if (eh_find(EH_NAMES(names.at, names.count), name) >= 0)
            luaL_error(lua, "the %s %s is listed twice; keep one", kind, name);
        EH_PUSH(pool, names, name);
    }
    return names;
}

static void read_rules(eh_pool *pool, lua_State *lua, eh_script *script)
{
    static const char *const taken[] = {"players", "agents", "seats", "deck", "roles", "card"};
    eh_settings rules =
        push(lua, "rules", LUA_TTABLE) ? eh_settings_at(pool, lua, "rule") : (eh_settings){0};
    int limit = eh_find(EH_NAMES(rules.at, rules.count), turn_limit.name);

    EH_EACH (rule, rules)
        if (eh_find(EH_NAMES(taken, EH_COUNT(taken)), eh_split(pool, rule->name, '.').at[0]) >= 0)
            luaL_error(lua, "a rule cannot be called %s, which the command line uses; rename it",
                       rule->name);
    if (limit < 0 || !rules.at) {
        limit = rules.count;
        EH_PUSH(pool, rules, turn_limit);
    }

    eh_setting *own = &rules.at[limit];

    if (own->type != EH_WHOLE)
        luaL_error(lua, "the rule max_turns must be a whole number");
    own->min = EH_MAX(own->min, turn_limit.min);
    own->max = EH_MIN(own->max, turn_limit.max);
    own->help = own->help[0] ? own->help : turn_limit.help;
    script->turn_limit = limit;
    script->game.rules = rules.at;
    script->game.rule_count = rules.count;
}

/* NAME = "Label", or NAME = {"Label", rate = true, optional = true} */
static eh_metric metric_at(eh_pool *pool, lua_State *lua, const char *name)
{
    static const char *const keys[] = {"rate", "optional"};
    const char *what = eh_format(pool, "the metric %s", name);
    eh_metric metric = {.name = name};

    eh_check_name(lua, name, "metric");
    if (!lua_istable(lua, -1)) {
        metric.label = eh_typed_at(pool, lua, what);
        return metric;
    }
    eh_check_keys(pool, lua, keys, EH_COUNT(keys), what);
    metric.label = lua_rawgeti(lua, -1, 1) == LUA_TNIL ? name : eh_typed_at(pool, lua, what);
    lua_getfield(lua, -2, "rate");
    lua_getfield(lua, -3, "optional");
    metric.rate = lua_toboolean(lua, -2);
    metric.optional = lua_toboolean(lua, -1);
    lua_pop(lua, 3);
    return metric;
}

static void read_metrics(eh_pool *pool, lua_State *lua, eh_game *game)
{
    int count = push(lua, "metrics", LUA_TTABLE) ? eh_push_sorted_keys(lua, -1) : 0;
    eh_metric *metrics = EH_NEW(pool, eh_metric, count);

    if (count > EH_MAX_SCRIPT_SETTINGS)
        luaL_error(lua, "there are %d metrics, and the limit is %d", count, EH_MAX_SCRIPT_SETTINGS);
    for (int i = 0; i < count; i++, lua_pop(lua, 1)) {
        if (lua_rawgeti(lua, -1, i + 1) != LUA_TSTRING)
            luaL_error(lua,
                       "each metric needs a name and a label, as in {rolls = \"Dice rolled\"}");

        const char *name = eh_typed_at(pool, lua, "a metric");

        lua_rawget(lua, -3);
        metrics[i] = metric_at(pool, lua, name);
    }
    game->metrics = metrics;
    game->metric_count = count;
}

static void read_cards(reading *read, lua_State *lua)
{
    eh_pool *pool = read->pool;
    eh_script *script = read->script;

    if (push(lua, "columns", LUA_TTABLE))
        read->columns = eh_settings_at(pool, lua, "column");
    if (lua_getfield(lua, 1, "cards") != LUA_TNIL && !eh_card_sources_at(pool, lua, script))
        eh_cards_from_list(pool, lua, script, read->columns);
    script->fixed_deck = switch_of(lua, "fixed_deck");
}

static void read_sides(eh_pool *pool, lua_State *lua, eh_script *script)
{
    eh_game *game = &script->game;
    eh_strings roles = names_of(pool, lua, "roles", "role", EH_MAX_MANY_ROLES);
    eh_strings sides = names_of(pool, lua, "sides", "side", EH_MAX_SIDES);
    eh_strings losses = names_of(pool, lua, "losses", "loss", EH_MAX_LOSSES);

    game->cooperative = switch_of(lua, "cooperative") || losses.count || game->max_players == 1;
    if (game->cooperative && !losses.count)
        EH_PUSH(pool, losses, EH_PLAIN_LOSS);
    game->sides = sides.at;
    game->side_count = sides.count;
    game->roles = roles.at;
    game->role_count = roles.count;
    game->losses = losses.at;
    game->loss_count = losses.count;
    script->teams = push(lua, "teams", LUA_TNUMBER) ? whole_at(lua, "teams", 2, EH_MAX_PLAYERS) : 0;
    if (script->teams && sides.count)
        luaL_error(lua, "keep either teams or sides; with sides, set each player.side in play()");
    if (script->teams && game->cooperative)
        luaL_error(lua, "a co-operative game has one team; leave teams out");
}

/* A file's name may hold what a game's may not. */
static const char *plain_name(eh_pool *pool, const char *file)
{
    char *name = eh_format(pool, "%s%.30s", isalpha((unsigned char)file[0]) ? "" : "game_", file);

    for (char *at = name; *at; at++)
        *at = isalnum((unsigned char)*at) || *at == '-' ? *at : (char)'_';
    return name;
}

static bool names_no_file(eh_pool *pool, const char *agent)
{
    eh_strings parts = eh_split(pool, agent, ':');

    EH_EACH (part, parts)
        if (eh_same_name(eh_split(pool, *part, '=').at[0], "model"))
            return false;
    return parts.at[0][0] && !eh_names_a_file(parts.at[0]) && !strchr(agent, ',');
}

static int declare(lua_State *lua)
{
    static const char *const keys[] = {"name",       "title",   "summary", "credit",      "players",
                                       "score",      "rules",   "metrics", "cards",       "columns",
                                       "fixed_deck", "roles",   "teams",   "cooperative", "losses",
                                       "big_lead",   "horizon", "agent",   "tables",      "board",
                                       "boards",     "pieces",  "sides",   "secrets"};
    reading *read = lua_touserdata(lua, lua_upvalueindex(1));
    eh_pool *pool = read->pool;
    eh_script *script = read->script;
    eh_game *game = &script->game;

    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checkstack(lua, 64, NULL); /* each value stays on the stack */
    lua_settop(lua, 1);
    if (read->declared)
        return luaL_error(lua, "the game is declared twice; keep one game{}");
    read->declared = true;
    eh_check_keys(pool, lua, keys, EH_COUNT(keys), "game");
    game->title = text_of(pool, lua, "title", game->name);
    game->name = text_of(pool, lua, "name", plain_name(pool, game->name));
    game->summary = text_of(pool, lua, "summary", "");
    game->credit = text_of(pool, lua, "credit", "");
    game->rule_book = eh_rule_book_of(pool, script->source.text);
    script->package.agent = text_of(pool, lua, "agent", NULL);
    /* Whoever opens a game does not expect it to load other files. */
    if (script->package.agent && !names_no_file(pool, script->package.agent))
        return luaL_error(lua, "agent must be one built-in agent, such as \"learner\"; name a file "
                               "with --agents");
    game->score_label =
        text_of(pool, lua, "score", eh_uses_field(&script->source, "score") ? "Score" : NULL);
    read_players(pool, lua, game);
    read_rules(pool, lua, script);
    read_metrics(pool, lua, game);
    read_cards(read, lua);
    if (push(lua, "tables", LUA_TTABLE))
        eh_tables_at(pool, lua, script);
    if (script->tables.count)
        eh_give_tables(lua, script);
    read_sides(pool, lua, script);
    script->has_boards = eh_declare_boards(lua);
    script->secrets = switch_of(lua, "secrets");
    if (script->secrets)
        eh_open_secrets(lua);
    script->horizon =
        push(lua, "horizon", LUA_TNUMBER) ? whole_at(lua, "horizon", 1, EH_MAX_TURNS) : 0;
    script->big_lead = push(lua, "big_lead", LUA_TNUMBER) ? lua_tonumber(lua, -1) : 10;
    if (!(script->big_lead > 0 && script->big_lead < 1e9))
        return luaL_error(lua, "big_lead must be above 0 and below a billion");
    return 0;
}

static int read_file(lua_State *lua)
{
    reading *read = lua_touserdata(lua, 1);

    eh_open_api(lua);
    lua_pushvalue(lua, 1);
    lua_pushcclosure(lua, declare, 1);
    lua_setglobal(lua, "game");
    eh_sandbox_run_file(lua);
    if (!read->declared)
        return luaL_error(
            lua,
            "this is no game, for it has no game{}; `evenhand new NAME` writes one to start from");
    if (lua_getglobal(lua, "play") != LUA_TFUNCTION)
        return luaL_error(
            lua, "the game has no rules; write them in `function play()`, without `local`");
    read->script->evaluates = lua_getglobal(lua, "evaluate") == LUA_TFUNCTION;
    read->script->observes = lua_getglobal(lua, "observe") == LUA_TFUNCTION;
    return 0;
}

/* The file's own name, or for game.lua its folder's. */
static const char *name_of(eh_pool *pool, const char *path)
{
    eh_strings parts = eh_split(pool, path, '/');
    const char *file = parts.at[parts.count - 1];
    const char *folder = parts.count > 1 ? parts.at[parts.count - 2] : "";
    const char *dot = strrchr(file, '.');

    if (eh_same_name(file, "game.lua") && folder[0] && folder[0] != '.')
        return folder;
    return dot && dot > file ? eh_format(pool, "%.*s", (int)(dot - file), file) : file;
}

static eh_script *script_of(eh_pool *pool, const char *path, const char *text, eh_error *error)
{
    eh_script *script = EH_NEW(pool, eh_script, 1);
    reading read = {.pool = pool, .script = script};
    eh_sandbox sandbox;

    script->game.name = eh_tidy(pool, name_of(pool, path));
    script->game.large_deck = true;
    script->package.game = &script->game;
    if (!eh_lua_source_of(pool, path, text, &script->source, error))
        return NULL;
    eh_sandbox_open(&sandbox, &script->source, NULL);

    bool loaded = eh_sandbox_call(&sandbox, read_file, &read, error);

    eh_sandbox_close(&sandbox);
    if (!loaded)
        error->status = EH_BAD_INPUT;
    if (!loaded ||
        (script->card_sources.count && !eh_cards_from_sheets(pool, script, read.columns, error)))
        return NULL;
    eh_script_connect(script);
    if (!eh_check_game(pool, &script->game, error)) {
        eh_error_place(error, "%s", path);
        return NULL;
    }
    return script;
}

const eh_game_package *eh_script_from(eh_pool *pool, const char *path, const char *text,
                                      eh_error *error)
{
    const eh_script *script = script_of(pool, path, text, error);

    return script ? &script->package : NULL;
}

const eh_game_package *eh_script_load(eh_pool *pool, const char *path, eh_error *error)
{
    const char *text = eh_read_text(pool, path, EH_MEBIBYTE, error);
    eh_script *script = text ? script_of(pool, path, text, error) : NULL;

    if (!script || !eh_add_source_file(pool, &script->package, path, error))
        return NULL;
    EH_EACH (source, script->card_sources)
        if (!eh_add_source_file(pool, &script->package, source->path, error))
            return NULL;
    EH_EACH (table, script->tables)
        if (!eh_add_source_file(pool, &script->package, table->path, error))
            return NULL;
    return &script->package;
}
