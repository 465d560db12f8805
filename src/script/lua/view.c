/* A position in words, as one seat sees it. */
#include "script/lua/view.h"

#include "core/words.h"
#include "script/lua/boards/boards.h"
#include "script/lua/secrets.h"

#include <string.h>

enum { WIDTH = 72 };

void eh_push_name(lua_State *lua, int index, unsigned viewers)
{
    const eh_thing *thing = eh_thing_at(lua, index);

    if (!thing && lua_type(lua, index) >= LUA_TTABLE) {
        lua_pushstring(lua, luaL_typename(lua, index));
    } else if (!thing) {
        luaL_tolstring(lua, index, NULL);
    } else if (eh_is_of_board(thing)) {
        eh_push_board_name(lua, thing);
    } else if (thing->kind == EH_PLAYER_THING) {
        lua_pushfstring(lua, "player %d", thing->id + 1);
    } else if (thing->kind == EH_SECRET_THING) {
        eh_push_secret_name(lua, (const eh_secret *)thing, viewers);
    } else if (thing->kind == EH_CARD_THING) {
        const eh_card *card = (const eh_card *)thing;

        lua_pushstring(lua, eh_is_hidden(card, viewers)
                                ? "a card"
                                : eh_machine_of(lua)->setup->card_names[card->row]);
    } else {
        int owner = ((const eh_zone *)thing)->owner;

        lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_ZONE_NAMES);
        lua_rawgeti(lua, -1, thing->id);
        lua_remove(lua, -2);
        if (owner >= 0) {
            lua_pushfstring(lua, "player %d's %s", owner + 1, lua_tostring(lua, -1));
            lua_remove(lua, -2);
        }
    }
}

/* Pops a text and adds it after `separator`, on a new line if this one would be too long. */
static void add_piece(lua_State *lua, const char *separator, eh_text *text)
{
    eh_pool pool = {0};
    const char *piece = eh_tidy(&pool, lua_tostring(lua, -1));
    const char *all = eh_text_string(text);
    size_t column = 0;

    while (column < text->length && all[text->length - 1 - column] != '\n')
        column++;
    eh_text_add(text, "%s%s%s", separator,
                !column                          ? ""
                : column + strlen(piece) > WIDTH ? "\n    "
                                                 : " ",
                piece);
    eh_pool_free(&pool);
    lua_pop(lua, 1);
}

/* Replaces a secret, or a list that holds any, with its text. Other values stay. */
static void name_secrets(lua_State *lua, unsigned viewers)
{
    int value = lua_gettop(lua);
    int found = 0;

    if (eh_secret_at(lua, value)) {
        eh_push_name(lua, value, viewers);
        lua_replace(lua, value);
        return;
    }
    if (!lua_istable(lua, value) || eh_thing_at(lua, value))
        return;
    lua_pushliteral(lua, "");
    for (int i = 1; lua_rawgeti(lua, value, i) != LUA_TNIL; i++) {
        found += eh_secret_at(lua, -1) != NULL;
        lua_pushstring(lua, i > 1 ? " / " : "");
        eh_push_name(lua, value + 2, viewers);
        lua_remove(lua, value + 2);
        lua_concat(lua, 3);
    }
    if (found)
        lua_copy(lua, value + 1, value);
    lua_settop(lua, value);
}

eh_marks eh_player_marks(eh_pool *pool, lua_State *lua, int seat, unsigned viewers)
{
    const eh_script *script = eh_machine_of(lua)->script;
    eh_marks marks = {0};

    eh_push_player(lua, seat);
    for (int count = eh_push_sorted_keys(lua, -1), i = 1; i <= count; i++, lua_pop(lua, 2)) {
        const char *key = lua_rawgeti(lua, -1, i) == LUA_TSTRING ? lua_tostring(lua, -1) : "seat";

        lua_pushvalue(lua, -1);
        lua_rawget(lua, -4);
        if (script->secrets)
            name_secrets(lua, viewers);
        if (lua_type(lua, -1) >= LUA_TTABLE || !lua_toboolean(lua, -1) ||
            strcmp(key, "seat") == 0 || (strcmp(key, "score") == 0 && !script->game.score_label))
            continue;
        EH_PUSH(pool, marks,
                (eh_mark){eh_format(pool, "%s", key),
                          lua_isboolean(lua, -1) ? NULL
                                                 : eh_format(pool, "%s", lua_tostring(lua, -1))});
    }
    lua_pop(lua, 2);
    return marks;
}

eh_marks eh_thing_marks(eh_pool *pool, lua_State *lua, unsigned viewers)
{
    int table = lua_gettop(lua);
    int count = eh_push_sorted_keys(lua, table);
    eh_marks marks = {0};

    for (int i = 1; i <= count; i++, lua_settop(lua, table + 1)) {
        const char *key =
            lua_rawgeti(lua, table + 1, i) == LUA_TSTRING ? lua_tostring(lua, -1) : NULL;

        lua_pushvalue(lua, -1);
        if (!key || (lua_rawget(lua, table) >= LUA_TTABLE && !eh_thing_at(lua, -1)) ||
            !lua_toboolean(lua, -1))
            continue;
        eh_push_name(lua, lua_gettop(lua), viewers);
        EH_PUSH(pool, marks,
                (eh_mark){eh_format(pool, "%s", key),
                          lua_isboolean(lua, -2) ? NULL
                                                 : eh_format(pool, "%s", lua_tostring(lua, -1))});
    }
    lua_settop(lua, table - 1);
    return marks;
}

static void add_player(lua_State *lua, int seat, unsigned viewers, eh_text *text)
{
    eh_pool pool = {0};
    eh_marks marks = eh_player_marks(&pool, lua, seat, viewers);

    eh_text_add(text, "player %d", seat + 1);
    EH_EACH (mark, marks) {
        lua_pushfstring(lua, "%s %s", mark->name, mark->value ? mark->value : "");
        add_piece(lua, mark == marks.at ? ":" : ",", text);
    }
    eh_text_add(text, "\n");
    eh_pool_free(&pool);
}

/* From the top down, with like cards that lie together counted. */
static void add_zone(lua_State *lua, int id, unsigned viewers, eh_text *text)
{
    const eh_zone *zone = eh_push_zone(lua, id);
    int index = lua_gettop(lua);
    const char *separator = ":";

    eh_push_name(lua, index, 0);
    add_piece(lua, "", text);
    for (int position = zone->count, run = 1; position; position--, run++, lua_settop(lua, index)) {
        lua_rawgeti(lua, index, position);

        bool hidden = eh_is_hidden(eh_check_card(lua, -1), viewers);

        eh_push_name(lua, -1, viewers);
        lua_rawgeti(lua, index, position > 1 ? position - 1 : -1);
        eh_push_name(lua, -1, viewers);
        if (position > 1 && lua_rawequal(lua, -1, -3))
            continue;
        if (hidden)
            lua_pushfstring(lua, "%d unseen", run);
        else
            lua_pushfstring(lua, run > 1 ? "%s x%d" : "%s", lua_tostring(lua, -3), run);
        add_piece(lua, separator, text);
        separator = ",";
        run = 0;
    }
    eh_text_add(text, "%s\n", zone->count ? "" : ": empty");
    lua_pop(lua, 1);
}

void eh_add_shown(lua_State *lua, int viewer, eh_text *text)
{
    if (lua_getglobal(lua, "show") != LUA_TFUNCTION)
        return;
    if (viewer == EH_SPECTATOR)
        lua_pushnil(lua);
    else
        eh_push_player(lua, viewer);
    lua_call(lua, 1, 1);
    if (!lua_isnil(lua, -1) && !lua_isstring(lua, -1))
        luaL_error(lua, "show gave a %s; it must return a text", luaL_typename(lua, -1));
    for (const char *at = luaL_optstring(lua, -1, ""); *at; at++) {
        bool control = ((unsigned char)*at < ' ' && *at != '\n') || *at == '\x7f';

        eh_text_put(text, control ? " " : at, 1);
        if (!at[1] && *at != '\n')
            eh_text_put(text, "\n", 1);
    }
}

bool eh_push_prompt(lua_State *lua, int viewer)
{
    int mover = eh_machine_of(lua)->world->mover;

    return mover != EH_OVER && (viewer == mover || viewer == EH_SPECTATOR) &&
           lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_PROMPT) == LUA_TSTRING;
}

void eh_position_text(lua_State *lua, int viewer, eh_text *text)
{
    const eh_machine *machine = eh_machine_of(lua);
    const eh_world *world = machine->world;
    unsigned viewers = eh_viewers_of(viewer);

    eh_add_shown(lua, viewer, text);
    if (machine->boards)
        eh_draw_boards(lua, viewers, text);
    for (int seat = 0; seat < machine->setup->players; seat++)
        add_player(lua, seat, viewers, text);
    for (int id = 1; id <= world->zone_count; id++)
        if (!machine->boards || !eh_is_board_zone(lua, id))
            add_zone(lua, id, viewers, text);
    if (eh_push_prompt(lua, viewer)) {
        add_piece(lua, "", text);
        eh_text_add(text, "\n");
    }
}
