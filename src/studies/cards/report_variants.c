/* The report on a study of cards that has more cells: the game without each card, or the cards'
 * power under other rules. */
#include "core/words.h"
#include "engine/figures.h"
#include "page/plot.h"
#include "studies/cards/report.h"
#include "studies/compare/report_shifts.h"

#include <string.h>

enum { MOST_SENTENCES = 3, MOST_POWERS = 6 };

/* Taking a card out moves the figures of that card and of all others, which says nothing. */
static void set_cards_aside(eh_shifts *all)
{
    EH_EACH (cell, all->cells) {
        cell->size = 0;
        EH_EACH (shift, cell->shifts) {
            shift->beside |= eh_is_card_figure(shift->figure);
            if (shift->moved && !shift->beside && shift->size > cell->size)
                cell->size = shift->size;
        }
    }
}

static void conclude_largest(eh_page *page, const eh_shifts *all)
{
    bool *said = EH_NEW(&page->pool, bool, all->cells.count);

    for (int sentence = 0; sentence < EH_MIN(MOST_SENTENCES, all->cells.count); sentence++) {
        int largest = -1;

        for (int i = 0; i < all->cells.count; i++)
            if (!said[i] && (largest < 0 || all->cells.at[i].size > all->cells.at[largest].size))
                largest = i;
        said[largest] = true;
        eh_conclude_shifts(page, all, &all->cells.at[largest]);
    }
}

static const char *change_words(eh_pool *pool, const eh_shifts *all, const eh_shift *shift)
{
    return !shift
               ? "-"
               : eh_format(pool, "%s%s", shift->moved ? "* " : "",
                           eh_plus_minus(pool, shift->difference,
                                         EH_SIGNED | (eh_figure_is_share(all->result, shift->figure)
                                                          ? EH_POINTS
                                                          : 0)));
}

static void report_removals(eh_page *page, eh_shifts *all, json_t *removal)
{
    eh_pool *pool = &page->pool;
    const char *share = eh_is_cooperative(all->baseline)      ? "won"
                        : eh_same_agents(pool, all->baseline) ? "win_share.seat1"
                                                              : "win_share.agent1";
    const char *card = NULL;
    json_t *reason = NULL;

    eh_say(page, EH_HEADING, "The game without each card%s",
           json_is_true(json_object_get(removal, "blanks")) ? ", with blanks in its place" : "");

    eh_part *grid = eh_grid(page, "lrrr",
                            eh_format(pool, "|Turns|%s|Ties", eh_figure_label(all->result, share)));

    EH_EACH (cell, all->cells)
        EH_ROW(page, grid, eh_text_at(cell->cell, "name"),
               change_words(pool, all, eh_shift_of(cell, "turns")),
               change_words(pool, all, eh_shift_of(cell, share)),
               change_words(pool, all, eh_shift_of(cell, "tie")));
    eh_say(page, EH_PARAGRAPH,
           "Each is the change from the whole deck, in points for a share; * marks a sure one.");
    json_object_foreach (json_object_get(removal, "refused"), card, reason)
        eh_say(page, EH_LINE, "The game cannot be played %s.", eh_json_typed(pool, reason));
    all->focus = (eh_strings){0};
    EH_PUSH(pool, all->focus, "turns");
    EH_PUSH(pool, all->focus, share);
    eh_plot_shifts(page, all);
}

static void report_powers(eh_page *page, eh_shifts *all)
{
    eh_pool *pool = &page->pool;
    const json_t *cards = json_object_get(all->result, "cards");
    size_t index = 0;
    json_t *card = NULL;

    eh_say(page, EH_HEADING, "Power in each cell (points; * marks a sure change)");

    eh_part *grid = eh_grid(page, "llrr", "Card|Cell|One copy|Change");

    all->focus = (eh_strings){0};
    json_array_foreach (cards, index, card) {
        const char *figure = eh_format(pool, "power.%s", eh_text_at(card, "card"));

        EH_EACH (cell, all->cells)
            EH_ROW(page, grid, cell == all->cells.at ? eh_text_at(card, "card") : "",
                   eh_text_at(cell->cell, "name"),
                   eh_plus_minus(pool, eh_figure_of(cell->cell, figure), EH_POINTS),
                   change_words(pool, all, eh_shift_of(cell, figure)));
        if (index < MOST_POWERS)
            EH_PUSH(pool, all->focus, figure);
    }
    eh_plot_shifts(page, all);
}

void eh_report_card_variants(eh_page *page, json_t *result, bool concluding)
{
    json_t *removal = json_object_get(result, "removal");
    eh_shifts all = eh_shifts_of(&page->pool, result);

    if (removal)
        set_cards_aside(&all);
    if (concluding)
        conclude_largest(page, &all);
    else if (removal)
        report_removals(page, &all, removal);
    else if (all.cells.count)
        report_powers(page, &all);
}
