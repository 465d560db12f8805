/* What was played, in enough detail to play it again. */
#include "core/words.h"
#include "report/report.h"

#include <string.h>

enum { MOST_DECKS = 12 };

/* Says whose they are, unless all cells have the same. */
static void name_owner(eh_page *page, const json_t *cells, const json_t *owner, const char *key)
{
    bool shared = true;

    for (size_t i = 0; i < json_array_size(cells); i++)
        shared &=
            json_equal(json_object_get(json_array_get(cells, i), key), json_object_get(owner, key));
    if (!shared)
        eh_say(page, EH_LINE, "In %s:", eh_text_at(owner, "name"));
}

static void add_rules(eh_page *page, json_t *cells)
{
    eh_pool *pool = &page->pool;
    json_t *cell = json_array_get(cells, 0);
    const char *key = NULL;
    json_t *value = NULL;

    if (!json_object_size(json_object_get(cell, "rules")))
        return;
    eh_say(page, EH_HEADING, "Rules used");
    name_owner(page, cells, cell, "rules");

    eh_part *grid = eh_grid(page, "lll", "Rule|Value|");

    json_object_foreach (json_object_get(cell, "rules"), key, value)
        EH_ROW(page, grid, key, eh_json_typed(pool, value),
               json_object_get(json_object_get(cell, "changes"), key) ? "not the default" : "");
}

static void add_cells(eh_page *page, json_t *cells)
{
    eh_pool *pool = &page->pool;
    size_t index = 0;
    json_t *cell = NULL;

    eh_say(page, EH_HEADING, "Cells played");

    eh_part *grid = eh_grid(page, "lllr", "Cell|Agents|Changes to the game's defaults|Games");

    json_array_foreach (cells, index, cell) {
        const char *changes = eh_settings_words(pool, json_object_get(cell, "changes"));

        EH_ROW(page, grid, eh_text_at(cell, "name"),
               eh_format(pool, "%s%s", eh_join(pool, eh_strings_at(pool, cell, "agents"), ", "),
                         eh_text_is(cell, "seats", "fixed") ? " (seats fixed)" : ""),
               changes[0] ? changes : "none", eh_grouped(pool, eh_count_at(cell, "games")));
    }
}

static const char *deck_file_of(const json_t *cell)
{
    return eh_text_at(json_object_get(cell, "settings"), "deck");
}

/* The first cell's, and one for each other deck file. Changes to single cards are in the list of
 * cells. */
static void add_decks(eh_page *page, json_t *cells)
{
    const char *shown[MOST_DECKS];
    int count = 0;
    size_t index = 0;
    json_t *cell = NULL;

    json_array_foreach (cells, index, cell) {
        json_t *deck = json_object_get(cell, "deck");
        bool fresh = json_object_size(json_array_get(deck, 0));

        for (int i = 0; i < count; i++)
            fresh &= strcmp(shown[i], deck_file_of(cell)) != 0;
        if (!fresh)
            continue;
        if (count == MOST_DECKS) {
            eh_say(page, EH_PARAGRAPH, "The other decks are in result.json.");
            return;
        }
        if (!count)
            eh_say(page, EH_HEADING, "Deck used");
        name_owner(page, cells, cell, "deck");
        shown[count++] = deck_file_of(cell);
        eh_report_deck(page, deck);
    }
}

void eh_report_setup(eh_page *page, json_t *result)
{
    json_t *cells = json_object_get(result, "cells");
    const json_t *about = json_object_get(result, "about");

    add_rules(page, cells);
    if (json_array_size(cells) > 1)
        add_cells(page, cells);
    add_decks(page, cells);
    eh_say(page, EH_HEADING, "To repeat this run");
    eh_say(page, EH_COMMAND, "%s", eh_text_at(result, "command"));
    eh_say(page, EH_PARAGRAPH, "Played by Evenhand %s.%s", eh_text_at(result, "version"),
           eh_text_at(about, "credit")[0]
               ? eh_format(&page->pool, " %s: %s", eh_text_at(about, "title"),
                           eh_text_at(about, "credit"))
               : "");
}
