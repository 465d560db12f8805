/* What a tuning did to the cards: which changed, what they are worth now, and the new sheet. */
#include "core/words.h"
#include "page/plot.h"
#include "studies/tune/report.h"

#include <math.h>
#include <string.h>

static const eh_goal *even_goal_of(const eh_result *result)
{
    EH_EACH (goal, eh_tuning_of(result)->goals)
        if (eh_kind_of_goal(goal) == EH_CARDS_GOAL && goal->cards.count)
            return goal;
    return NULL;
}

static eh_estimate power_of(const eh_goal *goal, const eh_cell_result *cell, const char *card)
{
    return eh_figure_of(cell, eh_even_figure(goal, card));
}

static const char *range_words(eh_pool *pool, const eh_cell_result *cell, const eh_goal *goal)
{
    double least = (double)INFINITY;
    double most = -(double)INFINITY;

    EH_EACH (card, goal->cards) {
        least = fmin(least, power_of(goal, cell, *card).mean);
        most = fmax(most, power_of(goal, cell, *card).mean);
    }
    return eh_format(pool, "%.0f to %.0f", round(100 * least) + 0.0, round(100 * most) + 0.0);
}

static void conclude_held(eh_page *page, eh_held_cards held)
{
    eh_pool *pool = &page->pool;
    eh_strings said = {0};

    EH_EACH (first, held) {
        const char *figure = first->figure;
        bool skill = strcmp(figure, EH_SKILL) == 0;
        bool length = strcmp(figure, "turns") == 0;
        eh_strings cards = {0};

        if (eh_find(EH_NAMES(said.at, said.count), figure) >= 0)
            continue;
        EH_PUSH(pool, said, figure);
        EH_EACH (each, held)
            if (strcmp(each->figure, figure) == 0)
                EH_PUSH(pool, cards, each->card);
        eh_say(page, EH_CONCLUSION, "To bring %s further into line would %s.%s",
               eh_join_words(pool, cards, "or"),
               skill                                  ? "change a weaker player's chances too much"
               : length                               ? "change the length of a game too much"
               : strcmp(figure, EH_DROPS_A_CARD) == 0 ? "leave a card that is hardly ever used"
               : strcmp(figure, "unfinished") == 0    ? "leave games unplayable or unfinished"
                                                   : eh_format(pool, "upset the goal %s", figure),
               skill ? " To allow that, add --margin skill=0.2." : "");
    }
}

void eh_conclude_evened_cards(eh_page *page, const eh_result *result)
{
    eh_pool *pool = &page->pool;
    const eh_goal *goal = even_goal_of(result);
    const eh_tuned_winner *best = eh_tuning_of(result)->best;
    const eh_cell_result *before = result->cells.at;
    const eh_cell_result *after = before + 1;

    if (goal && after->games && best->changes.count) {
        const eh_skill_shift *skill = best->skill;

        eh_say(page, EH_CONCLUSION,
               "%s is now worth %s wins in 100, where it was %s. A game takes %s "
               "turns, where it took %s.%s",
               goal->by_worth ? "Being allowed to take a card" : "One copy of a card",
               range_words(pool, after, goal), range_words(pool, before, goal),
               eh_amount_words(pool, eh_figure_of(after, EH_FIGURE(EH_TURNS)), 0),
               eh_amount_words(pool, eh_figure_of(before, EH_FIGURE(EH_TURNS)), 0),
               skill ? eh_format(pool, " Against %s, %s wins %s, where it won %s.",
                                 skill->agents.at[1], skill->agents.at[0],
                                 eh_amount_words(pool, skill->best, EH_PERCENT),
                                 eh_amount_words(pool, skill->baseline, EH_PERCENT))
                     : "");
    }
    if (best->standing != EH_MET)
        conclude_held(page, best->held);
}

/* "damage 3d6, not 5d6" */
static const char *change_words(eh_pool *pool, eh_differences changes, const char *card)
{
    const char *start = eh_format(pool, "card.%s.", card);
    eh_strings pieces = {0};

    EH_EACH (change, changes)
        if (eh_starts_with(change->key, start) && !strchr(change->key + strlen(start), '.'))
            EH_PUSH(pool, pieces,
                    eh_format(pool, "%s %s, not %s", change->key + strlen(start),
                              eh_scalar_text(pool, change->new.single),
                              eh_scalar_text(pool, change->old.single)));
    return eh_join(pool, pieces, "; ");
}

void eh_add_evened_cards(eh_page *page, const eh_result *result)
{
    eh_pool *pool = &page->pool;
    const eh_goal *goal = even_goal_of(result);
    const eh_cell_result *before = result->cells.at;
    const eh_cell_result *after = before + 1;

    if (!goal)
        return;

    const char *label = goal->by_worth ? "What being allowed to take it is worth, in wins in 100"
                                       : "What one copy is worth, in wins in 100";

    eh_say(page, EH_HEADING, "%s", label);

    eh_differences changes = eh_differences_between(pool, &before->setup, &after->setup);
    eh_part *grid = eh_grid(page, "llbb", "Card|Change|Before|After");
    eh_plot *plot = eh_plot_add(page, (eh_plot){.kind = EH_INTERVALS,
                                                .name = "cards",
                                                .title = "The cards before and after",
                                                .subtitle = "fresh games; 95% intervals",
                                                .percent = true,
                                                .x_label = label,
                                                .value_label = label});

    grid->sortable = true;
    EH_EACH (card, goal->cards) {
        EH_ROW(page, grid, *card, change_words(pool, changes, *card),
               eh_plus_minus(pool, power_of(goal, before, *card), EH_POINTS),
               eh_plus_minus(pool, power_of(goal, after, *card), EH_POINTS));
        EH_PUSH(
            pool, plot->points,
            (eh_point){.row = *card, .series = "before", .value = power_of(goal, before, *card)});
        EH_PUSH(pool, plot->points,
                (eh_point){.row = *card, .series = "after", .value = power_of(goal, after, *card)});
    }
}
