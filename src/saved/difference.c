/* Why two jobs do not have the same identity, in a designer's words. */
#include "catalog/corrections.h"
#include "core/words.h"
#include "saved/identity.h"
#include "script/source.h"

#include <inttypes.h>
#include <string.h>

static bool differ(const eh_schema *schema, const void *before, const void *now)
{
    return eh_document_hash(schema, before) != eh_document_hash(schema, now);
}

static const char *change(eh_pool *pool, const char *subject, const char *before, const char *now)
{
    return eh_format(pool, "%s was %.200s and is now %.200s", subject,
                     before[0] ? before : "not set", now[0] ? now : "not set");
}

static const char *count_change(eh_pool *pool, const char *subject, uint64_t before, uint64_t now)
{
    return before == now
               ? NULL
               : eh_format(pool, "%s was %" PRIu64 " and is now %" PRIu64, subject, before, now);
}

/* The order of the rows decides the deal. */
static const char *order_change(eh_pool *pool, eh_card_rows before, eh_card_rows now)
{
    for (int i = 0; before.count == now.count && i < now.count; i++)
        if (strcmp(before.at[i].card, now.at[i].card) != 0)
            return change(pool, eh_format(pool, "card %d of the deck", i + 1), before.at[i].card,
                          now.at[i].card);
    return count_change(pool, "the number of kinds of card", (uint64_t)before.count,
                        (uint64_t)now.count);
}

static const char *setup_change(eh_pool *pool, const eh_cell_setup *before,
                                const eh_cell_setup *now)
{
    const eh_difference *first = eh_differences_between(pool, before, now).at;
    const char *order = order_change(pool, before->deck, now->deck);

    if (!first || (first->part == EH_IN_CARD && order))
        return order;
    if (first->part == EH_IN_SEATS)
        return change(pool, "the seating", before->seats ? "fixed" : "rotating",
                      now->seats ? "fixed" : "rotating");
    return change(pool,
                  first->part == EH_IN_PLAYERS ? "the number of players"
                  : first->part == EH_IN_RULE  ? eh_format(pool, "the rule %s", first->key)
                                               : first->key,
                  eh_scalar_text(pool, first->old.single), eh_scalar_text(pool, first->new.single));
}

static const char *player_change(eh_pool *pool, int entry, const eh_player_identity *before,
                                 const eh_player_identity *now)
{
    if (!differ(&eh_player_identity_schema, before, now))
        return NULL;
    if (strcmp(before->role, now->role) != 0)
        return change(pool, eh_format(pool, "the role of agent %d", entry + 1), before->role,
                      now->role);
    if (strcmp(before->label, now->label) != 0)
        return change(pool, eh_format(pool, "agent %d", entry + 1), before->label, now->label);
    return eh_format(pool, "the agent %.200s has changed", now->label);
}

static const char *deck_change(eh_pool *pool, const eh_cell_identity *before,
                               const eh_cell_identity *now)
{
    return setup_change(pool, &(eh_cell_setup){.deck = before->setup.deck},
                        &(eh_cell_setup){.deck = now->setup.deck});
}

/* Older files do not tell a script from its sheets. There, cards that differ point to the deck. */
static const char *file_change(eh_pool *pool, const eh_cell_identity *before,
                               const eh_cell_identity *now)
{
    const char *path = now->label.path;
    int folder = (int)(strrchr(path, '/') ? strrchr(path, '/') + 1 - path : 0);
    const char *cards = deck_change(pool, before, now);

    for (int i = 1; i < now->files.count && !eh_file_changed(before->files, now->files, 0); i++)
        if (eh_file_changed(before->files, now->files, i) || (!before->files.count && cards))
            return eh_format(pool, "the %s %.*s%.200s has changed%s%s", cards ? "deck" : "sheet",
                             folder, path, now->files.at[i].name, cards ? ": " : "",
                             cards ? cards : "");
    return eh_format(pool, "the %s %.200s%s has changed",
                     eh_has_extension(path, ".so") ? "plug-in" : "script", path,
                     !before->files.count && now->files.count > 1 ? ", or a sheet of its," : "");
}

static bool same_split(const eh_stream_split *a, const eh_stream_split *b)
{
    if (!a || !b)
        return a == b;
    return a->own_deals == b->own_deals && a->deal_seed == b->deal_seed && a->hold == b->hold &&
           a->held_game == b->held_game;
}

static const char *cell_change(eh_pool *pool, const eh_cell_identity *before,
                               const eh_cell_identity *now)
{
    const char *path = now->label.path;
    const char *ending = strrchr(path, '.');

    if (strcmp(before->game, now->game) != 0)
        return change(pool, "the game", before->game, now->game);
    if (before->source != now->source && !ending)
        return eh_format(pool, "the game %.200s came from a file and is now the built-in one",
                         path);
    if (before->source != now->source)
        return file_change(pool, before, now);
    if (!same_split(before->split, now->split))
        return "--deal-seed or --hold has changed";

    const char *found = setup_change(pool, &before->setup, &now->setup);

    if (found && now->deck_path && deck_change(pool, before, now))
        found = eh_format(pool, "%s (the deck is %.200s)", found, now->deck_path);

    for (int i = 0; !found && i < EH_MIN(before->agents.count, now->agents.count); i++)
        found = player_change(pool, i, &before->agents.at[i], &now->agents.at[i]);
    return found ? found : "other figures are measured now";
}

static const char *job_change(eh_pool *pool, const eh_identity *before, const eh_identity *now)
{
    const char *found = count_change(pool, "the seed", before->seed, now->seed);
    const char *resized = count_change(pool, "the number of set-ups", (uint64_t)before->cells.count,
                                       (uint64_t)now->cells.count);
    int cells = EH_MIN(before->cells.count, now->cells.count);

    found = found ? found : count_change(pool, "the shard's first game", before->first, now->first);
    for (int i = 0; !found && i < (resized ? EH_MIN(cells, 1) : cells); i++) {
        if (!differ(&eh_cell_identity_schema, &before->cells.at[i], &now->cells.at[i]))
            continue;
        found = cell_change(pool, &before->cells.at[i], &now->cells.at[i]);
        found = i ? eh_format(pool, "in %.200s, %s", now->cells.at[i].label.name, found) : found;
    }
    found = found ? found : resized;
    return found || before->pairs == now->pairs ? found : "other figures are compared now";
}

const char *eh_identity_difference(eh_pool *pool, eh_identities before, eh_identities now)
{
    const char *found = NULL;

    for (int i = 0; !found && i < EH_MIN(before.count, now.count); i++)
        found = job_change(pool, &before.at[i], &now.at[i]);
    return found;
}

const char *eh_play_difference(eh_pool *pool, const eh_job *job, int version)
{
    int latest = 1;

    EH_EACH (cell, job->cells) {
        const char *cause = eh_correction_after(*cell, version);

        if (cause)
            return eh_format(pool, "they were played before a correction: %s", cause);
        latest = EH_MAX(latest, eh_play_version(*cell));
    }
    return version > latest ? "they were played by a later Evenhand, which plays differently"
                            : NULL;
}
