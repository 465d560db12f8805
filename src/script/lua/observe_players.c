/* The players' fields as features, such as "my coins: 3". To go through a table is slow, so where
 * only a model's features are wanted, their names say which fields to look up. */
#include "script/lua/observer.h"

#include "core/words.h"

#include <string.h>

/* A field whose key has no such name is left out. */
static const char *name_of(const char *key, char room[static EH_LONGEST_WORD + 1])
{
    size_t length = strlen(key);

    if (length >= EH_LONGEST_WORD || strchr(key, ':'))
        return NULL;
    memcpy(room, key, length + 1);
    memcpy(room + length, ":", sizeof ":");
    return room;
}

static void note_field(eh_observer *at, const char *name)
{
    const char *key = strchr(name, ' ');
    const char *colon = strchr(name, ':');

    if (!key || !colon || colon < key ||
        !(eh_starts_with(name, "my ") || eh_starts_with(name, "next")))
        return;

    int length = (int)(colon - ++key);

    EH_EACH (field, at->fields)
        if (strncmp(field->word.text, key, (size_t)length + 1) == 0)
            return;
    EH_PUSH(&at->pool, at->fields,
            (eh_field_name){eh_format(&at->pool, "%.*s", length, key),
                            eh_word_of(eh_format(&at->pool, "%.*s:", length, key))});
}

/* A model only ever gains names. Another model's fields cost time, and change nothing. */
static void note_fields(eh_observer *at, const eh_vocabulary *names)
{
    int place = 0;

    while (place < at->models.count && at->models.at[place].names != names)
        place++;
    if (place == at->models.count)
        EH_PUSH(&at->pool, at->models, (eh_names_read){names, 0});
    for (int *read = &at->models.at[place].count; *read < names->count; ++*read)
        note_field(at, eh_vocabulary_name(names, *read));
}

static void add_all_fields(eh_observer *at, int seat)
{
    eh_feature whose = eh_feature_seat(at->features, 0, seat);
    char room[EH_LONGEST_WORD + 1];

    for (lua_pushnil(at->lua); lua_next(at->lua, -2);) {
        const char *name =
            lua_type(at->lua, -2) == LUA_TSTRING ? name_of(lua_tostring(at->lua, -2), room) : NULL;

        if (name)
            eh_observe_value(at, eh_feature_word(at->features, whose, name), EH_DEEPEST_TABLE);
        else
            lua_pop(at->lua, 1);
    }
}

static void add_wanted_fields(eh_observer *at, int seat)
{
    eh_feature whose = eh_feature_seat(at->features, 0, seat);
    int player = lua_gettop(at->lua);

    luaL_checkstack(at->lua, at->fields.count + 32, NULL);
    EH_EACH (field, at->fields) {
        eh_feature name = eh_feature_then(at->features, whose, &field->word);
        int type = eh_feature_wanted(at->features, name) ? lua_getfield(at->lua, player, field->key)
                                                         : LUA_TNIL;

        if (type == LUA_TNUMBER && at->features->seat_shift && strcmp(field->key, "seat") == 0)
            eh_observe_number(at, name, eh_seat_number(at->features, seat));
        else if (type == LUA_TNUMBER)
            eh_observe_number(at, name, lua_tonumber(at->lua, -1));
        else if (type != LUA_TNIL)
            eh_observe_value(at, name, EH_DEEPEST_TABLE);
    }
}

void eh_observe_players(eh_observer *at)
{
    double scores[2] = {0, 0}; /* the seat's, and the best of the others' */
    bool rivals = false;
    int list = lua_gettop(at->lua) + 1;

    if (at->features->wanted)
        note_fields(at, at->features->wanted);
    lua_rawgeti(at->lua, LUA_REGISTRYINDEX, EH_SLOT_PLAYERS);
    for (int seat = 0; seat < at->machine->setup->players; seat++, lua_settop(at->lua, list)) {
        lua_rawgeti(at->lua, list, seat + 1);
        (at->features->wanted ? add_wanted_fields : add_all_fields)(at, seat);
        lua_getfield(at->lua, list + 1, "score");

        double score = lua_tonumber(at->lua, -1);

        if (seat == at->seat || !rivals || score > scores[1])
            scores[seat != at->seat] = score;
        rivals |= seat != at->seat;
    }
    lua_pop(at->lua, 1);
    eh_feature_put(at->features, 0, "lead", scores[0] - scores[1]);
}
