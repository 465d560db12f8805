/* Cards, and the hands, piles and tables that hold them: making them, and looking through them. */
#include "script/lua/zones.h"

#include "core/hash.h"
#include "engine/meter.h"
#include "script/lua/proofs.h"
#include "script/lua/typos.h"

#include <string.h>

void eh_refuse_row(lua_State *lua, int index)
{
    int top = lua_gettop(lua);

    if (!lua_getmetatable(lua, index))
        return;
    for (int row = 0; row < eh_machine_of(lua)->setup->card_count; row++, lua_pop(lua, 1)) {
        eh_push_row(lua, row);
        if (lua_rawequal(lua, -1, index < 0 ? top + 1 + index : index))
            luaL_error(lua,
                       "this is the row \"%s\" of the card table, which is not a card: a card is "
                       "one copy, and lies in a zone. Pass one of those, such as hand[1] or "
                       "deck:cards(\"%s\")[1]",
                       eh_machine_of(lua)->setup->card_names[row],
                       eh_machine_of(lua)->setup->card_names[row]);
    }
    lua_settop(lua, top);
}

void eh_refuse_card(lua_State *lua, int index)
{
    if (!eh_thing_at(lua, index))
        eh_refuse_row(lua, index);
    EH_RAISE(lua, "a card from a zone is needed here, and not %s%s", eh_kind_words(lua, index),
             lua_isnoneornil(lua, index) ? "; was the zone empty?" : "");
}

void eh_refuse_zone(lua_State *lua, int index)
{
    EH_RAISE(lua, "a zone is needed here, and not %s%s", eh_kind_words(lua, index),
             index == 1 || lua_isnone(lua, index)
                 ? "; call a zone's functions with a colon, as in deck:shuffle()"
                 : "");
}

eh_zone *eh_push_zone(lua_State *lua, int id)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_ZONES);
    lua_rawgeti(lua, -1, id);
    lua_remove(lua, -2);
    return eh_check_zone(lua, -1);
}

static int new_zone(lua_State *lua, eh_zone_kind kind, int name_at, int owner_at)
{
    const eh_machine *machine = eh_machine_at_play(lua);
    int owner =
        kind != EH_HAND && lua_isnoneornil(lua, owner_at) ? -1 : eh_check_player(lua, owner_at);
    const char *name =
        kind == EH_HAND ? luaL_optstring(lua, name_at, "hand") : luaL_checkstring(lua, name_at);
    eh_zone *zone = eh_sandbox_take(lua, sizeof *zone);

    if (machine->world->zone_count == EH_MAX_ZONES)
        return luaL_error(lua, "a game has at most %d zones; make each once, and use it again",
                          EH_MAX_ZONES);
    *zone = (eh_zone){.thing = {EH_ZONE_THING, ++machine->world->zone_count},
                      .kind = kind,
                      .owner = owner,
                      .only_row = EH_NO_ROW,
                      .next = machine->world->zones};
    machine->world->zones = zone;
    machine->world->layout = eh_hash(machine->world->layout, 4 * (uint64_t)owner + kind);
    zone->seen = kind == EH_ON_TABLE             ? eh_all_seats(machine)
                 : kind == EH_HAND && owner >= 0 ? 1U << owner
                                                 : 0;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_ZONE_NAMES);
    zone->name = eh_word_of(lua_pushstring(lua, name));
    lua_rawseti(lua, -2, zone->thing.id);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_ZONES);
    zone->table = eh_push_thing(lua, 8, &zone->thing);
    zone->table->metatable = eh_registered(lua, EH_SLOT_ZONE_METATABLE)->as.table;
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, -3, zone->thing.id);
    return 1;
}

static int new_hand(lua_State *lua)
{
    return new_zone(lua, EH_HAND, 2, 1);
}

static int new_pile(lua_State *lua)
{
    return new_zone(lua, EH_PILE, 1, 2);
}

static int new_table(lua_State *lua)
{
    return new_zone(lua, EH_ON_TABLE, 1, 2);
}

static inline bool has_values(lua_State *lua, int filter)
{
    const eh_lua_table *wanted = eh_value_at(lua, filter)->as.table;
    bool passed = true;

    for (unsigned place = 0; eh_next_entry(lua, wanted, &place); lua_pop(lua, 3)) {
        lua_pushvalue(lua, -2);
        eh_get_field(lua, -4);
        passed &= lua_rawequal(lua, -1, -2) != 0;
    }
    return passed;
}

static inline bool is_approved(lua_State *lua, int function, eh_lua_value value)
{
    lua_pushvalue(lua, function);
    eh_push(lua, &value);
    lua_call(lua, 1, 1);

    bool approved = lua_toboolean(lua, -1);

    lua_pop(lua, 1);
    return approved;
}

bool eh_passes(lua_State *lua, int filter)
{
    int type = lua_type(lua, filter);
    bool passed = true;

    eh_spend(EH_SPENT_THINGS, 1);
    if (type == LUA_TSTRING) {
        eh_get_key(lua, -1, EH_LUA_NAME);
        passed = lua_rawequal(lua, -1, filter);
        lua_pop(lua, 1);
    } else if (type == LUA_TFUNCTION) {
        passed = is_approved(lua, filter, *eh_value_at(lua, -1));
    } else if (type == LUA_TTABLE) {
        passed = has_values(lua, filter);
    } else if (type != LUA_TNIL) {
        luaL_typeerror(lua, filter, "a card's name, a table of values or a function");
    }
    return passed;
}

/* The usual filters ask nothing, or a function, or for one text in one column. */
typedef struct {
    bool none, function;
    const eh_lua_string *column, *text; /* NULL for any other filter */
} usual_filter;

static inline usual_filter read_filter(lua_State *lua, int index)
{
    const eh_lua_value *filter = eh_value_at(lua, index);

    if (filter->tag == EH_TAG_SHORT)
        return (usual_filter){false, false, eh_sandbox_of(lua)->keys[EH_LUA_NAME],
                              filter->as.string};
    if (filter->tag == EH_TAG_TABLE && !filter->as.table->limit && !filter->as.table->node_bits) {
        const eh_lua_node *node = filter->as.table->nodes;

        if (node->value.key_tag == EH_TAG_SHORT && node->value.tag == EH_TAG_SHORT)
            return (usual_filter){false, false, node->key.string, node->value.as.string};
    }
    return (usual_filter){.none = eh_is_nil(filter), .function = lua_isfunction(lua, index)};
}

/* As eh_passes for the filter at index 2. `row` has the columns of the card or row, unless it is
 * NULL. */
static inline bool passes(lua_State *lua, usual_filter filter, const eh_lua_value *value,
                          const eh_lua_table *row)
{
    const eh_lua_value *cell = filter.column && row ? eh_raw_field(row, filter.column) : NULL;

    if (filter.none || filter.function || (cell && cell->tag == EH_TAG_SHORT)) {
        eh_spend(EH_SPENT_THINGS, 1);
        return cell ? cell->as.string == filter.text : filter.none || is_approved(lua, 2, *value);
    }
    eh_push(lua, value);

    bool passed = eh_passes(lua, 2);

    lua_pop(lua, 1);
    return passed;
}

static void add_copies(lua_State *lua, const eh_machine *machine, eh_zone *zone, int row)
{
    const eh_setup *setup = machine->setup;
    eh_world *world = machine->world;
    int copies = setup->cards[row * machine->script->game.column_count].whole;

    if (world->card_count + copies > EH_MAX_CARDS_IN_PLAY)
        luaL_error(lua, "a game has at most %d cards in play", EH_MAX_CARDS_IN_PLAY);
    eh_spend(EH_SPENT_THINGS, 3 * copies);
    eh_make_room(lua, zone, copies);
    for (; copies--; lua_pop(lua, 1)) {
        eh_card *card = eh_lua_take(lua, sizeof *card + sizeof(uint32_t) * (size_t)setup->players);

        *card = (eh_card){.thing = {EH_CARD_THING, ++world->card_count},
                          .row = (int16_t)row,
                          .known = (uint8_t)eh_all_seats(machine),
                          .credited = true};
        for (int seat = 0; seat < setup->players; seat++)
            card->group[seat] = 0;

        eh_lua_table *table = eh_push_thing(lua, 0, &card->thing);

        table->metatable = eh_row_metatable(lua, row);
        eh_put_on(lua, zone, card, table);
    }
}

static int fill(lua_State *lua)
{
    const eh_machine *machine = eh_machine_at_play(lua);
    eh_zone *zone = eh_check_zone(lua, 1);
    const char *const *names = machine->setup->card_names;
    bool any = false;

    lua_settop(lua, 2);

    usual_filter filter = read_filter(lua, 2);

    for (int row = 0, like = 0; row < machine->setup->card_count; row++) {
        eh_lua_value columns = {{.table = machine->rows[row]}, .tag = EH_TAG_TABLE};
        int below = zone->count;

        if (passes(lua, filter, &columns, columns.as.table)) {
            add_copies(lua, machine, zone, row);
            any = true;
        }
        /* eh_deck_split gives a copy apart the very name of the row before it. */
        if (like && zone->count > below && names[row] == names[row - 1])
            eh_bury_copy_apart(lua, zone, like);
        like = zone->count - below;
    }
    if (!any)
        return luaL_error(
            lua,
            machine->setup->card_count
                ? "no row of the card table passes this filter; check its spelling and letter case"
                : "the game has no cards; declare them in game{cards = ...}");
    lua_settop(lua, 1);
    return 1;
}

static int top(lua_State *lua)
{
    int count = eh_check_zone(lua, 1)->count;

    lua_rawgeti(lua, 1, count ? count : -1);
    return 1;
}

/* With `once`, only the topmost card of each name. */
EH_INLINE int list_cards(lua_State *lua, bool once)
{
    const eh_zone *zone = eh_check_zone(lua, 1);
    const eh_machine *machine = eh_machine_of(lua);
    const char *const *names = machine->setup->card_names;
    uint64_t met[EH_DECK_ROOM / 64 + 1];
    int16_t places[EH_DECK_ROOM]; /* of the rows that have been met */
    int count = 0;

    met[0] = 0;
    if (once && machine->setup->card_count > 64)
        memset(met, 0, sizeof met);
    lua_settop(lua, 2);
    if (machine->misses)
        eh_note_filter(lua, 2);
    lua_createtable(lua, EH_MIN(zone->count, 8), 0);

    usual_filter filter = read_filter(lua, 2);
    eh_lua_table *list = eh_value_at(lua, 3)->as.table;

    for (int position = 1; position <= zone->count; position++) {
        eh_lua_value *items = eh_items(lua, zone);
        int row = eh_card_from(lua, zone, items, position)->row;
        eh_lua_value item = {items[position - 1].as, .tag = EH_TAG_TABLE};

        if (!passes(lua, filter, &item, item.as.table->node_bits ? NULL : machine->rows[row]))
            continue;
        /* A copy that is set apart has the name of the row before it. */
        row -= once && row && names[row] == names[row - 1];
        if (once && !(met[row / 64] >> row % 64 & 1)) {
            met[row / 64] |= UINT64_C(1) << row % 64;
            places[row] = (int16_t)++count;
        }
        count += !once;
        if (count > (int)list->limit)
            eh_grow_array(lua, list, 2 << eh_last_bit((uint64_t)count - 1));
        eh_push(lua, &item);
        lua_rawseti(lua, 3, once ? places[row] : count);
    }
    return 1;
}

static int cards(lua_State *lua)
{
    return list_cards(lua, false);
}

static int kinds(lua_State *lua)
{
    return list_cards(lua, true);
}

static int sum(lua_State *lua)
{
    const eh_zone *zone = eh_check_zone(lua, 1);
    const char *column = luaL_checkstring(lua, 2);

    lua_settop(lua, 2);
    lua_pushinteger(lua, 0);
    eh_spend(EH_SPENT_THINGS, zone->count);
    for (int position = 1; position <= zone->count; position++) {
        lua_rawgeti(lua, 1, position);
        lua_pushvalue(lua, 2);
        if (eh_get_field(lua, -2) != LUA_TNUMBER)
            return luaL_error(lua, "the cards have no column of numbers called \"%s\"", column);
        lua_remove(lua, -2);
        lua_arith(lua, LUA_OPADD);
    }
    return 1;
}

static int set_field(lua_State *lua)
{
    if (lua_type(lua, 2) == LUA_TNUMBER)
        return luaL_error(lua, "%s", EH_BY_HAND);
    lua_rawset(lua, 1);
    return 0;
}

void eh_open_zones(lua_State *lua)
{
    static const luaL_Reg makers[] = {{"hand", new_hand},
                                      {"pile", new_pile},
                                      {"table", new_table},
                                      {"lacks", eh_zone_lacks},
                                      {NULL, NULL}};
    static const luaL_Reg methods[] = {{"fill", fill},         {"shuffle", eh_zone_shuffle},
                                       {"deal", eh_zone_deal}, {"top", top},
                                       {"cards", cards},       {"kinds", kinds},
                                       {"sum", sum},           {NULL, NULL}};

    luaL_newlib(lua, makers);
    lua_setglobal(lua, "zone");
    lua_newtable(lua);
    lua_createtable(lua, 0, 4 * EH_COUNT(methods));
    luaL_setfuncs(lua, methods, 0);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, set_field);
    lua_setfield(lua, -2, "__newindex");
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_ZONE_METATABLE);
}
