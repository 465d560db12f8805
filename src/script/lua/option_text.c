/* How options and choices read. */
#include "core/hash.h"
#include "core/words.h"
#include "script/lua/boards/boards.h"
#include "script/lua/secrets.h"
#include "script/lua/view.h"

#include <stdlib.h>
#include <string.h>

/* It may push a value. */
static const char *word_for(lua_State *lua, int index, const eh_card *card, int seat)
{
    if (card && card->known >> seat & 1)
        return eh_machine_of(lua)->setup->card_names[card->row];
    if (lua_isboolean(lua, index))
        return lua_toboolean(lua, index) ? "yes" : "no";
    if (lua_type(lua, index) == LUA_TSTRING)
        return lua_tostring(lua, index);
    eh_push_name(lua, index, 1U << seat);
    return lua_tostring(lua, -1);
}

/* Of the value on top of the stack, which it pops. Each word comes after a space. */
static void add_text(lua_State *lua, int seat, bool places, eh_text *text)
{
    int index = lua_gettop(lua);
    const eh_thing *thing = eh_thing_at(lua, index);
    const eh_card *card = thing && thing->kind == EH_CARD_THING ? (const eh_card *)thing : NULL;

    if (thing || !lua_istable(lua, index)) {
        const char *word = word_for(lua, index, card, seat);

        eh_text_put(text, " ", 1);
        eh_text_put(text, word, strlen(word));
    } else if (eh_push(lua, eh_label_of(lua, eh_value_at(lua, index))) != LUA_TNIL) {
        add_text(lua, seat, places, text);
    } else {
        for (int i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; i++)
            add_text(lua, seat, places, text);
    }
    if (places && thing && thing->kind == EH_SECRET_THING)
        eh_text_add(text, " (no. %d)", thing->id);

    const char *space = card && eh_machine_of(lua)->boards ? eh_place_of_card(lua, index) : NULL;

    if (space)
        eh_text_add(text, " on %s", space);
    if (card && (places || (!space && !(card->known >> seat & 1)))) {
        eh_push_zone(lua, card->zone->thing.id);
        eh_push_name(lua, -1, 0);
        eh_text_add(text, " (%s %d)", lua_tostring(lua, -1), card->position);
    }
    lua_settop(lua, index - 1);
}

static bool is_tidy(const char *words)
{
    for (; *words; words++)
        if (*words < ' ' || *words > '~' || (*words == ' ' && (words[1] == ' ' || !words[1])))
            return false;
    return true;
}

/* Adds the text of an item of the list on top of the stack, with its closing zero, and returns
 * where that starts. */
static size_t add_item_text(lua_State *lua, int item, int seat, bool places, eh_text *text)
{
    size_t start = text->length;

    luaL_checkstack(lua, 32, NULL);
    lua_rawgeti(lua, -1, item);
    add_text(lua, seat, places, text);
    if (text->length > start && is_tidy(text->data + start)) {
        eh_text_put(text, "", 1);
        return start + 1;
    }

    eh_pool pool = {0};
    const char *tidy = eh_tidy(&pool, eh_text_string(text) + start);

    text->length = start;
    eh_text_put(text, tidy, strlen(tidy) + 1);
    eh_pool_free(&pool);
    return start;
}

void eh_push_item_text(lua_State *lua, int item, int seat)
{
    eh_readings *all = &eh_machine_of(lua)->readings;
    size_t start = add_item_text(lua, item, seat, false, &all->texts);

    lua_pushstring(lua, all->texts.data + start);
}

/* Marks the readings that are not the only one with their text. */
static void find_alike(const eh_readings *all)
{
    enum { BUCKETS = 256 };
    int16_t latest[BUCKETS] = {0}; /* from 1 */
    int16_t earlier[EH_MAX_OPTIONS];

    for (int i = 0; i < all->list.count; i++) {
        eh_reading *own = &all->list.at[i];
        const char *text = all->texts.data + own->start;
        int16_t *first = &latest[eh_digest(0, text, strlen(text)) % BUCKETS];

        for (int other = earlier[i] = *first; other && !own->alike; other = earlier[other - 1])
            if (strcmp(all->texts.data + all->list.at[other - 1].start, text) == 0)
                own->alike = all->list.at[other - 1].alike = true;
        *first = (int16_t)(i + 1);
    }
}

/* A card's place is given only where another option would read the same. */
int eh_read_options(lua_State *lua)
{
    eh_machine *machine = eh_machine_of(lua);
    const eh_world *world = machine->world;
    eh_readings *all = &machine->readings;

    all->position = 0;
    all->list.count = 0;
    eh_text_clear(&all->texts);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
    for (const eh_option *at = world->options; at < world->options + world->option_count; at++) {
        size_t start = add_item_text(lua, at->item, world->mover, false, &all->texts);

        EH_PUSH(&machine->pool, all->list, (eh_reading){at->action, false, start});
    }
    find_alike(all);
    for (int i = 0; i < world->option_count; i++)
        if (all->list.at[i].alike)
            all->list.at[i].start =
                add_item_text(lua, world->options[i].item, world->mover, true, &all->texts);
    all->position = machine->positions.live;
    return 0;
}

const char *eh_reading_of(eh_readings *all, eh_action action)
{
    for (int tried = 0; tried < all->list.count; tried++) {
        all->last = all->last + 1 < all->list.count ? all->last + 1 : 0;
        if (all->list.at[all->last].action == action)
            return all->texts.data + all->list.at[all->last].start;
    }
    return "";
}

/* A number in a prompt would make it another question each time, so it reads "#". A choice without
 * a prompt goes by its line. */
static void add_question(lua_State *lua, eh_text *text)
{
    lua_State *rules = eh_machine_of(lua)->coroutine;
    lua_Debug caller;

    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_PROMPT);

    const char *prompt = lua_tostring(lua, -1);

    if (!prompt && lua_getstack(rules, 1, &caller) && lua_getinfo(rules, "l", &caller))
        eh_text_add(text, "line %d", caller.currentline);
    while (prompt && *prompt) {
        size_t length = strcspn(prompt, "0123456789\t\n");
        size_t digits = strspn(prompt + length, "0123456789");

        eh_text_put(text, prompt, length);
        if (prompt[length])
            eh_text_put(text, digits ? "#" : " ", 1);
        prompt += length + (digits ? digits : prompt[length] != 0);
    }
}

void eh_choice_text(lua_State *lua, const eh_action *actions, int count, eh_text *text)
{
    const eh_world *world = eh_machine_of(lua)->world;

    luaL_checkstack(lua, 32, NULL);
    add_question(lua, text);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
    for (int i = 0; i < count; i++) {
        const eh_option *option = eh_option_of(world, actions[i], i);
        size_t start = text->length + 1;

        eh_text_put(text, "\n", 1);
        lua_rawgeti(lua, -1, option ? option->item : 0);
        add_text(lua, world->mover, false, text);
        for (char *at = text->data + start; (at = strchr(at, '\n'));)
            *at = ' ';
    }
}
