/* What was played, in enough detail to play it again. */
#include "core/words.h"
#include "report/cell.h"
#include "report/report.h"

enum { MOST_DECKS = 12 };

static bool same_decks(const eh_cell_setup *a, const eh_cell_setup *b)
{
    for (int i = 0; a->deck.count == b->deck.count && i < a->deck.count; i++)
        if (!eh_same_rows(&a->deck.at[i], &b->deck.at[i]))
            return false;
    return a->deck.count == b->deck.count;
}

/* Says whose they are, unless all cells have the same. */
static void name_owner(eh_page *page, const eh_result *result, const eh_cell_result *owner,
                       bool deck)
{
    bool shared = true;

    EH_EACH (cell, result->cells)
        shared &= deck ? same_decks(&cell->setup, &owner->setup)
                       : eh_same_entries(cell->setup.rules, owner->setup.rules);
    if (!shared)
        eh_say(page, EH_LINE, "In %s:", owner->name);
}

static void add_rules(eh_page *page, const eh_result *result)
{
    const eh_cell_result *cell = result->cells.at;

    if (!cell->setup.rules.count)
        return;
    eh_say(page, EH_HEADING, "Rules used");
    name_owner(page, result, cell, false);

    eh_part *grid = eh_grid(page, "lll", "Rule|Value|");

    EH_EACH (rule, cell->setup.rules)
        EH_ROW(page, grid, rule->key, eh_scalar_text(&page->pool, rule->value),
               eh_entry_at(cell->changes, rule->key) ? "not the default" : "");
}

static void add_cells(eh_page *page, const eh_result *result)
{
    eh_pool *pool = &page->pool;

    eh_say(page, EH_HEADING, "Everything that was played")->folded = true;

    eh_part *grid = eh_grid(page, "lllr", "Set-up|Agents|Changes to the game's defaults|Games");

    EH_EACH (cell, result->cells)
        EH_ROW(page, grid, cell->name,
               eh_format(pool, "%s%s", eh_join(pool, cell->setup.agents, ", "),
                         cell->setup.seats == EH_SEATS_FIXED ? " (seats fixed)" : ""),
               cell->changes.count ? eh_settings_words(pool, cell->changes) : "none",
               eh_grouped(pool, cell->games));
}

static eh_card_rows as_typed(eh_pool *pool, eh_card_rows deck, eh_typed_names spellings)
{
    eh_card_rows rows = {0};

    EH_EACH (row, deck) {
        int found = eh_find_exact(EH_NAMES(spellings.at, spellings.count), row->card, 0);

        EH_PUSH(pool, rows,
                (eh_card_row){found < 0 ? row->card : spellings.at[found].typed, row->cells});
    }
    return rows;
}

/* The first cell's, and one for each other deck file. Changes to single cards are in the list of
 * cells. */
static void add_decks(eh_page *page, const eh_result *result)
{
    eh_strings shown = {0};

    EH_EACH (cell, result->cells) {
        const eh_scalar *setting = eh_entry_at(cell->settings, "deck");
        const char *file = setting ? eh_scalar_text(&page->pool, *setting) : "";

        if (!cell->setup.deck.count || eh_find_exact(EH_NAMES(shown.at, shown.count), file, 0) >= 0)
            continue;
        if (shown.count == MOST_DECKS) {
            eh_say(page, EH_PARAGRAPH, "The other decks are in result.json.");
            return;
        }
        if (!shown.count)
            eh_say(page, EH_HEADING, "Deck used");
        name_owner(page, result, cell, true);
        EH_PUSH(&page->pool, shown, file);
        eh_report_deck(page, as_typed(&page->pool, cell->setup.deck, result->spellings));
    }
}

void eh_report_setup(eh_page *page, const eh_result *result)
{
    const eh_about *about = &result->about;

    add_rules(page, result);
    add_decks(page, result);
    if (result->cells.count > 1)
        add_cells(page, result);
    eh_say(page, EH_HEADING, "To repeat this run");
    eh_say(page, EH_COMMAND, "%s", result->command);
    eh_say(page, EH_PARAGRAPH, "Played by Evenhand %s.%s", result->version,
           about->credit[0] ? eh_format(&page->pool, " %s: %s", about->title, about->credit) : "");
}
