#include "plan/new_sheets.h"

#include "core/words.h"
#include "formats/csv.h"
#include "script/lua/script.h"

#include <string.h>

bool eh_own_sheets_read(eh_pool *pool, const eh_recipe *recipe, eh_own_sheets *own, eh_error *error)
{
    const eh_game *game = recipe->package->game;
    const eh_script *script = eh_script_of(game);
    eh_card_habits *habits = script ? EH_NEW(pool, eh_card_habits, 1) : NULL;
    int count = recipe->deck ? 1 : script ? script->card_sources.count : 0;

    if (!eh_deck_of_game(pool, game, &own->deck, error))
        return false;
    if (script)
        *habits = count > 1 ? (eh_card_habits){.one_of_several = true} : script->habits;
    for (int i = 0; i < count; i++) {
        eh_raw_sheet raw;

        /* A deck that was restored from a saved plan may have no file; it is then written anew. */
        if (eh_raw_sheet_read(pool,
                              recipe->deck ? eh_sheet_source_of(pool, recipe->deck_path)
                                           : script->card_sources.at[i],
                              habits, own->deck, &raw, &(eh_error){0}))
            EH_PUSH(pool, own->sheets, raw);
    }
    own->sheets.count = own->sheets.count == count ? count : 0;
    own->deck = recipe->deck ? *recipe->deck : own->deck;
    return true;
}

static const char *name_for(eh_pool *pool, const char *label, eh_new_sheets earlier)
{
    char *name = eh_format(pool, "tuned-%.100s.csv", label);

    for (char *letter = name; *letter; letter++)
        if (strchr(" /\\", *letter))
            *letter = '-';
    return eh_find(EH_NAMES(earlier.at, earlier.count), name) < 0
               ? name
               : eh_format(pool, "%d-%s", earlier.count + 1, name);
}

eh_new_sheets eh_new_sheets_for(eh_pool *pool, const eh_own_sheets *own, const eh_cell *cell)
{
    eh_deck after = eh_deck_copy(pool, &own->deck, 0);
    eh_new_sheets made = {0};
    bool changed = false;

    /* Only what was set by name: the cell also has what the game implies for an empty one. */
    for (int card = 0; card < after.count; card++) {
        for (int column = 0; column < after.column_count; column++) {
            eh_value *value = &eh_deck_row(&after, card)[column];
            const eh_value *played = &eh_deck_row(&cell->deck, card)[column];

            if (strcmp(value->text, played->text) != 0 &&
                eh_find(EH_NAMES(cell->set_keys.at, cell->set_keys.count),
                        eh_format(pool, "card.%s.%s", after.names[card],
                                  after.columns[column].name)) >= 0) {
                *value = *played;
                changed = true;
            }
        }
    }
    EH_EACH (raw, own->sheets) {
        const char *text = eh_raw_sheet_edit(pool, raw, &own->deck, &after);

        if (text)
            EH_PUSH(pool, made,
                    (eh_new_sheet){name_for(pool, eh_sheet_label(&raw->cards.sheet), made), text,
                                   raw->cards.sheet.reading.file});
    }
    if (changed && !own->sheets.count) {
        eh_text csv = {0};

        eh_csv_deck(&csv, &after);
        EH_PUSH(pool, made,
                (eh_new_sheet){name_for(pool, "cards", made), eh_keep(pool, &csv), NULL});
    }
    return made;
}
