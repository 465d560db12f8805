/* How the games of one co-operative cell end. */
#include "core/words.h"
#include "page/plot.h"
#include "report/cell.h"

#include <string.h>

void eh_conclude_team(eh_page *page, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    eh_estimate won = eh_figure_of(cell, EH_FIGURE(EH_GAMES_WON));
    const eh_figure_estimate *commonest = NULL;

    EH_EACH (figure, cell->figures)
        if (figure->id.kind == EH_GAMES_LOST && strcmp(figure->id.subject, EH_PLAIN_LOSS) != 0 &&
            figure->estimate.mean > (commonest ? commonest->estimate.mean : 0))
            commonest = figure;
    eh_say(page, EH_CONCLUSION, "With %s, %s of the games are won.%s", eh_lineup_words(pool, cell),
           eh_amount_words(pool, won, EH_PERCENT | EH_RANGE_IF_WIDE),
           commonest ? eh_format(pool, " The loss seen most is \"%s\", in %s of all games.",
                                 commonest->id.subject,
                                 eh_amount_words(pool, commonest->estimate, EH_PERCENT))
                     : "");
}

void eh_report_team(eh_page *page, const eh_result *result, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;

    const char *score = result->about.score;
    eh_strings scores = {0};

    eh_say(page, EH_HEADING, "How the games end");

    eh_plot *plot = eh_plot_add(page, (eh_plot){.kind = EH_INTERVALS,
                                                .name = "endings",
                                                .title = "How the games end",
                                                .subtitle = eh_cell_subtitle(pool, cell, true),
                                                .x_label = "Games (%)",
                                                .percent = true,
                                                .from_zero = true});
    eh_part *grid = eh_grid(page, "lb", "|Games");

    EH_EACH (figure, cell->figures) {
        eh_estimate share = figure->estimate;

        if (!eh_is_ending(figure->id) && !(figure->id.kind == EH_UNFINISHED && share.mean > 0))
            continue;

        const char *label = eh_legend_of(result->legend, figure->id).label;

        EH_ROW(page, grid, label, eh_plus_minus(pool, share, EH_PERCENT));
        EH_PUSH(pool, plot->points, (eh_point){.row = label, .value = share});
    }
    for (int n = 1; n <= cell->setup.players; n++)
        EH_PUSH(pool, scores,
                eh_plus_minus(pool, eh_figure_of(cell, EH_FIGURE(EH_SEAT_SCORE, .number = n)), 0));
    if (score && score[0])
        eh_say(page, EH_PARAGRAPH, "%s%s: %s.", score, scores.count > 1 ? ", by seat" : "",
               eh_join(pool, scores, ", "));
}
