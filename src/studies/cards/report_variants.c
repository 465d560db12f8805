/* The report on a study of cards that has more cells: the game without each card, or the cards'
 * power under other rules. */
#include "core/words.h"
#include "page/plot.h"
#include "studies/cards/report.h"
#include "studies/compare/report.h"

enum { MOST_SENTENCES = 3, MOST_POWERS = 6 };

/* Taking a card out moves the figures of that card and of all others, which says nothing. */
static void set_cards_aside(eh_shifts *all)
{
    EH_EACH (cell, all->cells) {
        cell->size = 0;
        EH_EACH (shift, cell->shifts) {
            shift->beside |= eh_is_card_figure(shift->figure->id);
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

static const char *change_words(eh_pool *pool, const eh_shift *shift)
{
    return !shift ? "-"
                  : eh_format(pool, "%s%s", shift->moved ? "* " : "",
                              eh_plus_minus(pool, shift->test->difference,
                                            EH_SIGNED | (shift->figure->share ? EH_POINTS : 0)));
}

static void report_removals(eh_page *page, eh_shifts *all, const eh_removals *removal)
{
    eh_pool *pool = &page->pool;
    eh_figure_id share = eh_is_cooperative(all->baseline) ? EH_FIGURE(EH_GAMES_WON)
                         : eh_same_agents(all->baseline->setup.agents)
                             ? EH_FIGURE(EH_SEAT_SHARE, .number = 1)
                             : EH_FIGURE(EH_AGENT_SHARE, .number = 1);

    eh_say(page, EH_HEADING, "The game without each card%s",
           removal->blanks ? ", with blanks in its place" : "");

    eh_part *grid =
        eh_grid(page, "lrrr",
                eh_format(pool, "|Turns|%s|Ties", eh_legend_of(all->result->legend, share).label));

    EH_EACH (cell, all->cells)
        EH_ROW(page, grid, cell->cell->name,
               change_words(pool, eh_shift_of(cell, EH_FIGURE(EH_TURNS))),
               change_words(pool, eh_shift_of(cell, share)),
               change_words(pool, eh_shift_of(cell, EH_FIGURE(EH_TIES))));
    eh_say(
        page, EH_PARAGRAPH,
        "Each is the change from the whole deck, in wins in 100 for a share; * marks a sure one.");
    EH_EACH (refusal, removal->refused)
        eh_say(page, EH_LINE, "The game cannot be played %s.",
               eh_scalar_text(pool, refusal->value));
    all->focus.count = 0;
    eh_focus_on(pool, all, EH_FIGURE(EH_TURNS));
    eh_focus_on(pool, all, share);
    eh_plot_shifts(page, all);
}

static void report_powers(eh_page *page, eh_shifts *all, eh_card_verdicts cards)
{
    eh_pool *pool = &page->pool;

    eh_say(page, EH_HEADING, "Power under other rules (wins in 100; * marks a sure change)");

    eh_part *grid = eh_grid(page, "llrr", "Card|Rules|One copy|Change");

    all->focus.count = 0;
    EH_EACH (card, cards) {
        eh_figure_id figure = EH_FIGURE(EH_CARD_POWER, .subject = card->card);

        EH_EACH (cell, all->cells)
            EH_ROW(page, grid, cell == all->cells.at ? card->card : "", cell->cell->name,
                   eh_plus_minus(pool, eh_figure_of(cell->cell, figure), EH_POINTS),
                   change_words(pool, eh_shift_of(cell, figure)));
        if (card - cards.at < MOST_POWERS)
            eh_focus_on(pool, all, figure);
    }
    eh_plot_shifts(page, all);
}

void eh_report_card_variants(eh_page *page, const eh_result *result, bool concluding)
{
    const eh_cards_result *own = result->own;
    eh_shifts all = eh_shifts_of(&page->pool, result, &own->varied);

    if (own->removal)
        set_cards_aside(&all);
    if (concluding)
        conclude_largest(page, &all);
    else if (own->removal)
        report_removals(page, &all, own->removal);
    else if (all.cells.count)
        report_powers(page, &all, own->cards);
}
