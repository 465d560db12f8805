/* A plan as a part stores it, so that a merge can make it again without the user's deck files. */
#include "core/setting.h"
#include "core/words.h"
#include "formats/deck_file.h"
#include "plan/plan.h"
#include "script/lua/script.h"

#include <string.h>

eh_stored_decks eh_plan_decks(eh_pool *pool, const eh_plan *plan)
{
    eh_stored_decks decks = {0};

    EH_EACH (file, plan->decks) {
        const eh_deck *deck = file->deck;
        eh_stored_deck stored = {.path = file->path};

        for (int card = 0; card < deck->count; card++) {
            eh_strings row = {0};

            EH_PUSH(pool, row, deck->names[card]);
            for (int column = 0; column < deck->column_count; column++)
                EH_PUSH(pool, row, eh_deck_row(deck, card)[column].text);
            EH_PUSH(pool, stored.rows, row);
        }
        EH_PUSH(pool, decks, stored);
    }
    return decks;
}

static const char *text_of(const eh_strings *row, int index)
{
    return index < row->count ? row->at[index] : "";
}

static const eh_deck *deck_of(eh_pool *pool, const eh_game *game, const eh_stored_deck *stored,
                              eh_error *error)
{
    eh_deck empty = {.columns = game->columns, .column_count = game->column_count};
    eh_deck *deck = EH_NEW(pool, eh_deck, 1);
    int count = EH_MIN(stored->rows.count, eh_most_rows(game));

    *deck = eh_deck_copy(pool, &empty, count);
    for (; deck->count < count; deck->count++) {
        const eh_strings *row = &stored->rows.at[deck->count];

        deck->names[deck->count] = text_of(row, 0);
        for (int column = 0; column < deck->column_count; column++)
            if (!eh_setting_read(pool, &deck->columns[column], text_of(row, column + 1),
                                 &eh_deck_row(deck, deck->count)[column], error))
                return NULL;
    }
    return deck;
}

void eh_plan_add_reading(eh_plan *plan, const eh_sheet_reading *reading)
{
    EH_EACH (earlier, plan->readings)
        if (strcmp(earlier->file, reading->file) == 0 &&
            eh_same_name(earlier->table ? earlier->table : "",
                         reading->table ? reading->table : ""))
            return;
    EH_PUSH(&plan->pool, plan->readings, *reading);
    EH_EACH (doubt, reading->doubts)
        EH_PUSH(&plan->pool, plan->notes, eh_doubt_words(&plan->pool, doubt));
}

const eh_deck *eh_plan_deck(eh_plan *plan, const eh_game *game, const char *path, eh_error *error)
{
    const eh_stored_deck *stored = NULL;

    EH_EACH (file, plan->decks)
        if (strcmp(file->path, path) == 0)
            return file->deck;
    EH_EACH (each, plan->stored_decks)
        if (strcmp(each->path, path) == 0)
            stored = each;

    const eh_script *script = eh_script_of(game);
    eh_sheet_reading reading = {0};
    const eh_deck *deck = stored && game->column_count
                              ? deck_of(&plan->pool, game, stored, error)
                              : eh_deck_read(&plan->pool, game, path,
                                             script ? &script->habits : NULL, &reading, error);

    if (reading.file)
        eh_plan_add_reading(plan, &reading);
    if (deck)
        EH_PUSH(&plan->pool, plan->decks, (eh_deck_file){path, deck});
    return deck;
}

bool eh_plan_restore(eh_plan *plan, eh_stored_keys keys, eh_stored_decks decks, eh_error *error)
{
    plan->stored_decks = decks;
    EH_EACH (given, keys) {
        const eh_key *key = eh_plan_key(plan, "", given->key, error);

        if (!key)
            return false;
        if (key->traits & EH_KEY_LOCAL)
            return EH_REFUSE(error, "a stored plan cannot have the key %s", key->name);
        if (!eh_plan_give(plan, key, given->value, "", error))
            return false;
    }
    return true;
}
