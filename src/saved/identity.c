#include "saved/identity.h"

#include "core/hash.h"
#include "learn/training.h"

#include <inttypes.h>
#include <string.h>

static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = eh_hash(hash, (unsigned char)*text);
    return eh_hash(hash, 0);
}

static json_t *json_of_hash(uint64_t hash)
{
    return hash ? json_sprintf("%016" PRIx64, hash) : json_null();
}

static json_t *settings_of(const eh_setting *settings, int count, const eh_value *values)
{
    json_t *object = json_object();

    for (int i = 0; i < count; i++)
        eh_put(object, settings[i].name, eh_json_text(values[i].text));
    return object;
}

/* A study may change a player and leave its text as it was, so the text is only a label. */
static json_t *player_of(const eh_cell *cell, const eh_player *player)
{
    const eh_agent *agent = player->agent;
    json_t *duds = json_array();
    bool cast = cell->fixed_roles && cell->game->role_count;

    EH_EACH (card, player->duds)
        eh_append(duds, json_integer(*card));
    json_t *identity = json_pack("{so so so so so so so}", "label", eh_json_text(player->text),
                                 "agent", eh_json_text(player->fingerprint ? "" : agent->name),
                                 "source", json_of_hash(player->fingerprint), "options",
                                 settings_of(agent->options, agent->option_count, player->options),
                                 "noise", eh_json_count(player->noise), "duds", duds, "role",
                                 eh_json_text(cast ? cell->game->roles[player->role] : "rotating"));

    if (player->learns) {
        json_object_del(json_object_get(identity, "options"), "model"); /* it is only a path */
        eh_put(identity, "training", json_of_hash(eh_learner_key(player)));
    }
    return identity;
}

static json_t *deck_of(const eh_deck *deck)
{
    json_t *rows = json_array();

    for (int card = 0; card < deck->count; card++)
        eh_append(rows, json_pack("[oo]", eh_json_text(deck->names[card]),
                                  settings_of(deck->columns, deck->column_count,
                                              eh_deck_row(deck, card))));
    return rows;
}

static json_t *cell_of(const eh_cell *cell, const char *game)
{
    json_t *agents = json_array();
    uint64_t figures = (uint64_t)cell->deck.apart;

    for (int entry = 0; entry < cell->players; entry++)
        eh_append(agents, player_of(cell, &cell->lineup[entry]));
    EH_EACH (figure, cell->figures.list)
        figures = eh_hash(hash_text(figures, figure->name), (uint64_t)figure->unit);
    return json_pack("{s[oo] so so si so ss so so so}", "label", eh_json_text(cell->name),
                     eh_json_text(game), "game", eh_json_text(cell->game->name), "source",
                     json_of_hash(cell->package->fingerprint), "players", cell->players, "agents",
                     agents, "seats", cell->fixed_seats ? "fixed" : "rotating", "rules",
                     settings_of(cell->game->rules, cell->game->rule_count, cell->settings), "deck",
                     deck_of(&cell->deck), "figures", json_of_hash(figures));
}

json_t *eh_job_identity(const eh_job *job, const char *game)
{
    json_t *cells = json_array();
    uint64_t pairs = 0;

    EH_EACH (cell, job->cells)
        eh_append(cells, cell_of(*cell, game));
    EH_EACH (pair, job->pairs) {
        pairs = eh_hash(eh_hash(pairs, (uint64_t)pair->x.cell), (uint64_t)pair->x.column);
        pairs = eh_hash(eh_hash(pairs, (uint64_t)pair->y.cell), (uint64_t)pair->y.column);
    }

    json_t *identity = json_pack("{si so so so so}", "play_version", EH_PLAY_VERSION, "seed",
                                 eh_json_wide(job->seed), "first", eh_json_count(job->first),
                                 "cells", cells, "pairs", json_of_hash(pairs));

    /* Games of random players outlast a change to the other agents. */
    EH_EACH (cell, job->cells)
        if (!(*cell)->all_random)
            eh_put(identity, "skill_version", json_integer(EH_SKILL_VERSION));
    return identity;
}

/* jansson's iterators change nothing, but take no const. */
static json_t *walkable(const json_t *object)
{
    return (union {
               const json_t *fixed;
               json_t *loose;
           }){object}
        .loose;
}

static uint64_t hash_of(const json_t *value);

/* A sum, so that the order of the keys does not matter. */
static uint64_t hash_of_object(const json_t *object, const char *ignored)
{
    json_t *members = walkable(object);
    const char *key;
    json_t *member;
    uint64_t hash = 0;

    json_object_foreach (members, key, member)
        if (strcmp(key, ignored) != 0)
            hash += hash_text(hash_of(member), key);
    return hash;
}

static uint64_t hash_of(const json_t *value)
{
    uint64_t hash = eh_hash(1, value ? json_typeof(value) : JSON_NULL);

    /* A rule may be called "label" too, but never beside a list of duds or a deck. */
    if (json_is_object(value))
        return eh_hash(hash,
                       hash_of_object(value, json_is_array(json_object_get(value, "duds")) ||
                                                     json_is_array(json_object_get(value, "deck"))
                                                 ? "label"
                                                 : ""));
    if (json_is_string(value))
        return hash_text(hash, json_string_value(value));
    for (size_t i = 0; i < json_array_size(value); i++)
        hash = eh_hash(hash, hash_of(json_array_get(value, i)));
    return eh_hash(hash, (uint64_t)json_integer_value(value));
}

uint64_t eh_identity_hash(const json_t *identity)
{
    return hash_of(identity);
}

/* The same place in two identities. */
typedef struct {
    const json_t *before, *now;
} both;

static both at_key(both two, const char *key)
{
    return (both){json_object_get(two.before, key), json_object_get(two.now, key)};
}

static both at_index(both two, size_t index)
{
    return (both){json_array_get(two.before, index), json_array_get(two.now, index)};
}

static bool differ(both two)
{
    return hash_of(two.before) != hash_of(two.now);
}

static const char *shown(eh_pool *pool, const json_t *value)
{
    const char *text = eh_json_typed(pool, value);

    return text[0] ? eh_format(pool, "%.200s", text) : "not set";
}

static const char *change(eh_pool *pool, const char *subject, both two)
{
    return eh_format(pool, "%s was %s and is now %s", subject, shown(pool, two.before),
                     shown(pool, two.now));
}

static const char *count_change(eh_pool *pool, const char *things, both two)
{
    size_t before = json_array_size(two.before);
    size_t now = json_array_size(two.now);

    return before == now
               ? NULL
               : eh_format(pool, "the number of %s was %zu and is now %zu", things, before, now);
}

static const char *setting_change(eh_pool *pool, const char *prefix, both settings)
{
    json_t *members = walkable(settings.now);
    const char *name;
    json_t *value;

    json_object_foreach (members, name, value)
        if (differ(at_key(settings, name)))
            return change(pool, eh_format(pool, "%s%s", prefix, name), at_key(settings, name));
    return NULL;
}

static const char *deck_change(eh_pool *pool, both deck)
{
    const char *found = count_change(pool, "kinds of card", deck);

    for (size_t i = 0; !found && i < json_array_size(deck.now); i++) {
        both name = at_index(at_index(deck, i), 0);

        found = differ(name)
                    ? change(pool, eh_format(pool, "card %zu of the deck", i + 1), name)
                    : setting_change(pool, eh_format(pool, "card.%s.", shown(pool, name.now)),
                                     at_index(at_index(deck, i), 1));
    }
    return found;
}

static const char *player_change(eh_pool *pool, size_t entry, both player)
{
    both label = at_key(player, "label");

    if (!differ(player))
        return NULL;
    if (differ(at_key(player, "role")))
        return change(pool, eh_format(pool, "the role of agent %zu", entry + 1),
                      at_key(player, "role"));
    if (differ(label))
        return change(pool, eh_format(pool, "agent %zu", entry + 1), label);
    return eh_format(pool, "the agent %s has changed", shown(pool, label.now));
}

static const char *cell_change(eh_pool *pool, both cell)
{
    const char *path = shown(pool, at_index(at_key(cell, "label"), 1).now);
    const char *ending = strrchr(path, '.');
    both agents = at_key(cell, "agents");

    if (differ(at_key(cell, "game")))
        return change(pool, "the game", at_key(cell, "game"));
    if (differ(at_key(cell, "source")) && !ending)
        return eh_format(pool, "the game %s came from a file and is now the built-in one", path);
    if (differ(at_key(cell, "source")))
        return eh_format(pool, "the %s %s has changed",
                         strcmp(ending, ".so") == 0 ? "plug-in" : "script", path);
    if (differ(at_key(cell, "players")))
        return change(pool, "the number of players", at_key(cell, "players"));
    if (differ(at_key(cell, "seats")))
        return change(pool, "the seating", at_key(cell, "seats"));

    const char *found = setting_change(pool, "the rule ", at_key(cell, "rules"));

    found = found ? found : deck_change(pool, at_key(cell, "deck"));
    for (size_t i = 0; !found && i < json_array_size(agents.now); i++)
        found = player_change(pool, i, at_index(agents, i));
    return found ? found : "other figures are measured now";
}

const char *eh_identity_difference(eh_pool *pool, const json_t *before, const json_t *now)
{
    both job = {before, now};
    both cells = at_key(job, "cells");
    both skill = at_key(job, "skill_version");

    if (!differ(job))
        return NULL;
    if (!json_is_integer(at_key(job, "play_version").before) || !json_is_array(cells.before))
        return "the record of what was played is damaged";
    if (differ(at_key(job, "play_version")))
        return "the games were played by a version of Evenhand that plays differently";
    if (skill.before && skill.now && differ(skill))
        return "the games were played by a version of Evenhand whose agents play differently";
    if (differ(at_key(job, "seed")))
        return change(pool, "the seed", at_key(job, "seed"));

    if (differ(at_key(job, "first")))
        return change(pool, "the shard's first game", at_key(job, "first"));

    const char *resized = count_change(pool, "cells", cells);

    for (size_t i = 0; i < json_array_size(cells.now); i++) {
        both cell = at_index(cells, i);

        if (i && resized)
            break;
        if (differ(cell))
            return i ? eh_format(pool, "in %s, %s",
                                 shown(pool, at_index(at_key(cell, "label"), 0).now),
                                 cell_change(pool, cell))
                     : cell_change(pool, cell);
    }
    return resized ? resized : "other figures are compared now";
}
