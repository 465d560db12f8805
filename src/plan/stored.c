/* A plan as a part stores it, so that a merge can make it again without the user's deck files. */
#include "core/setting.h"
#include "formats/deck_file.h"
#include "formats/json.h"
#include "plan/plan.h"

#include <string.h>

json_t *eh_plan_decks(const eh_plan *plan)
{
    json_t *decks = json_array();

    EH_EACH (file, plan->decks) {
        const eh_deck *deck = file->deck;
        json_t *rows = json_array();

        for (int card = 0; card < deck->count; card++) {
            json_t *row = json_pack("[o]", eh_json_text(deck->names[card]));

            for (int column = 0; column < deck->column_count; column++)
                eh_append(row, eh_json_text(eh_deck_row(deck, card)[column].text));
            eh_append(rows, row);
        }
        eh_append(decks, json_pack("{so so}", "path", eh_json_text(file->path), "rows", rows));
    }
    return decks;
}

static const char *text_of(eh_pool *pool, const json_t *list, int index)
{
    return eh_format(pool, "%s", eh_json_typed(pool, json_array_get(list, (size_t)index)));
}

static const eh_deck *deck_of(eh_pool *pool, const eh_game *game, const json_t *rows,
                              eh_error *error)
{
    eh_deck empty = {.columns = game->columns, .column_count = game->column_count};
    eh_deck *deck = EH_NEW(pool, eh_deck, 1);
    int count = (int)EH_MIN(json_array_size(rows), (size_t)EH_MAX_CARDS);

    *deck = eh_deck_copy(pool, &empty, count);
    for (; deck->count < count; deck->count++) {
        const json_t *row = json_array_get(rows, (size_t)deck->count);

        deck->names[deck->count] = text_of(pool, row, 0);
        for (int column = 0; column < deck->column_count; column++)
            if (!eh_setting_read(pool, &deck->columns[column], text_of(pool, row, column + 1),
                                 &eh_deck_row(deck, deck->count)[column], error))
                return NULL;
    }
    return deck;
}

const eh_deck *eh_plan_deck(eh_plan *plan, const eh_game *game, const char *path, eh_error *error)
{
    const json_t *rows = NULL;

    EH_EACH (file, plan->decks)
        if (strcmp(file->path, path) == 0)
            return file->deck;
    for (size_t i = 0; i < json_array_size(plan->stored_decks); i++)
        if (eh_text_is(json_array_get(plan->stored_decks, i), "path", path))
            rows = json_object_get(json_array_get(plan->stored_decks, i), "rows");

    const eh_deck *deck = rows && game->column_count
                              ? deck_of(&plan->pool, game, rows, error)
                              : eh_deck_read(&plan->pool, game, path, &plan->notes, error);

    if (deck)
        EH_PUSH(&plan->pool, plan->decks, (eh_deck_file){path, deck});
    return deck;
}

bool eh_plan_restore(eh_plan *plan, const json_t *keys, const json_t *decks, eh_error *error)
{
    plan->stored_decks = decks;
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const json_t *given = json_array_get(keys, i);
        const eh_key *key = eh_plan_key(plan, "", text_of(&plan->pool, given, 0), error);

        if (!key)
            return false;
        if (key->traits & EH_KEY_LOCAL)
            return EH_REFUSE(error, "a stored plan cannot have the key %s", key->name);
        if (!eh_plan_give(plan, key, text_of(&plan->pool, given, 1), "", error))
            return false;
    }
    return true;
}
