/* A proof stays with the cards that it was made of, so it says nothing of one that is drawn later.
 * But nobody else can tell the cards of a hand apart, so what is left of the proofs once a card
 * has gone must not depend on which of them it was. */
#include "script/lua/proofs.h"
#include "script/lua/typos.h"

#include "script/lua/zones.h"

#include <string.h>

typedef struct {
    uint64_t words[(EH_DECK_ROOM + 63) / 64];
} row_set;

static size_t set_size(const eh_machine *machine)
{
    return eh_set_size(machine->setup->card_count);
}

static row_set rows_of(const eh_machine *machine, const eh_card *card)
{
    row_set rows = {{0}};

    if (card->proof)
        memcpy(&rows, eh_barred_rows(machine->world, card), set_size(machine));
    return rows;
}

static uint16_t proof_of(lua_State *lua, const row_set *rows)
{
    const eh_machine *machine = eh_machine_of(lua);
    eh_world *world = machine->world;
    size_t size = set_size(machine);
    int count = world->proofs.count;

    if (memcmp(rows, &(row_set){{0}}, size) == 0)
        return 0;
    for (int i = count; i--;)
        if (memcmp(world->proofs.at[i], rows, size) == 0)
            return (uint16_t)(i + 1);
    if (count == UINT16_MAX)
        luaL_error(lua, "a game has at most %d different proofs", UINT16_MAX);
    /* The list doubles whenever its length is a power of two. */
    if (!(count & (count - 1))) {
        const uint64_t **longer =
            eh_sandbox_take(lua, sizeof *longer * (size_t)EH_MAX(1, 2 * count));

        for (int i = 0; i < count; i++)
            longer[i] = world->proofs.at[i];
        world->proofs.at = longer;
    }
    world->proofs.at[count] = memcpy(eh_sandbox_take(lua, size), rows, size);
    return (uint16_t)++world->proofs.count;
}

/* A look-ahead may play on with a belief that its deal does not bear out, which is no error. */
static void prove(lua_State *lua, const eh_machine *machine, eh_card *card, const row_set *barred)
{
    row_set rows = rows_of(machine, card);

    if (eh_is_barred(barred->words, card->row)) {
        if (!machine->notes)
            return;
        eh_push_zone(lua, card->zone->thing.id);
        eh_push_name(lua, lua_gettop(lua), 0);
        luaL_error(lua,
                   "this proof is false: %s has %s. Call zone.lacks only where the rules rule such "
                   "a card out",
                   lua_tostring(lua, -1), machine->setup->card_names[card->row]);
    }
    for (size_t i = 0; i < set_size(machine) / sizeof(uint64_t); i++)
        rows.words[i] |= barred->words[i];
    card->proof = proof_of(lua, &rows);
}

int eh_zone_lacks(lua_State *lua)
{
    const eh_machine *machine = eh_machine_at_play(lua);
    const eh_thing *thing = eh_thing_at(lua, 1);
    row_set barred = {{0}};
    bool any = lua_isfunction(lua, 2);

    if (lua_isnoneornil(lua, 2))
        return luaL_error(lua, "say what is lacking, as in zone.lacks(hand, {suit = \"hearts\"})");
    lua_settop(lua, 2);
    if (machine->misses)
        eh_note_filter(lua, 2);
    for (int row = 0; row < machine->setup->card_count; row++, lua_pop(lua, 1)) {
        eh_push_row(lua, row);
        if (eh_passes(lua, 2)) {
            eh_bar(barred.words, row);
            any = true;
        }
    }
    if (!any)
        return luaL_error(
            lua, "no row of the card table passes this filter; check its spelling and letter case");
    if (!lua_istable(lua, 1) || (thing && thing->kind != EH_ZONE_THING))
        prove(lua, machine, eh_check_card(lua, 1), &barred);
    else
        for (int i = 1; lua_rawgeti(lua, 1, i) != LUA_TNIL; i++, lua_pop(lua, 1))
            prove(lua, machine, eh_check_card(lua, -1), &barred);
    return 0;
}

/* Each card keeps only what is proved of them all. */
static void level(lua_State *lua, const eh_zone *zone)
{
    const eh_machine *machine = eh_machine_of(lua);
    row_set common;

    memset(&common, 0xff, sizeof common);
    for (const eh_card *card = zone->cards; card; card = card->beside) {
        const uint64_t *rows = eh_barred_rows(machine->world, card);

        for (size_t i = 0; i < set_size(machine) / sizeof(uint64_t); i++)
            common.words[i] &= rows ? rows[i] : 0;
    }

    uint16_t proof = zone->cards ? proof_of(lua, &common) : 0;

    for (eh_card *card = zone->cards; card; card = card->beside)
        card->proof = proof;
}

void eh_proofs_blur(lua_State *lua)
{
    level(lua, eh_check_zone(lua, -1));
}

static eh_card *card_at(lua_State *lua, int position)
{
    lua_rawgeti(lua, -1, position);

    eh_card *card = eh_check_card(lua, -1);

    lua_pop(lua, 1);
    return card;
}

/* Whether all that is proved of a hidden card is proved of those that came before it too. */
static bool is_nested(lua_State *lua, const eh_machine *machine, const eh_zone *zone)
{
    const uint64_t *later = NULL;

    for (int position = zone->count; position; position--) {
        const eh_card *card = card_at(lua, position);
        const uint64_t *rows = eh_barred_rows(machine->world, card);

        if (card->known == eh_all_seats(machine))
            continue;
        for (size_t i = 0; later && i < set_size(machine) / sizeof *later; i++)
            if (!rows || later[i] & ~rows[i])
                return false;
        later = rows;
    }
    return true;
}

void eh_proofs_pick_out(lua_State *lua, eh_card *card, unsigned seats)
{
    const eh_machine *machine = eh_machine_of(lua);
    const eh_zone *zone = card->zone;
    unsigned all = eh_all_seats(machine);

    if (zone->kind != EH_HAND || card->known == all)
        return;
    if ((card->known | seats) != all || !is_nested(lua, machine, zone)) {
        level(lua, zone);
        return;
    }

    bool before = false;

    /* It counts as the oldest card that it could have been, so each of those gets the proof of the
     * next, which is weaker. */
    for (int position = zone->count; position; position--) {
        eh_card *other = card_at(lua, position);
        uint16_t proof = other->proof;

        if (before && other->known != all &&
            !eh_is_barred(eh_barred_rows(machine->world, other), card->row)) {
            other->proof = card->proof;
            card->proof = proof;
        }
        before |= other == card;
    }
}
