/* How the games of one co-operative cell end. */
#include "core/words.h"
#include "engine/figures.h"
#include "page/plot.h"
#include "report/report.h"

#include <string.h>

static const char lost[] = "lost.";

eh_strings eh_endings_of(eh_pool *pool, const json_t *cell)
{
    eh_strings figures = {0};
    const char *figure = NULL;
    json_t *unused = NULL;

    json_object_foreach (json_object_get(cell, "figures"), figure, unused)
        if (eh_is_ending(figure))
            EH_PUSH(pool, figures, eh_format(pool, "%s", figure));
    return figures;
}

void eh_conclude_team(eh_page *page, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    eh_strings endings = eh_endings_of(pool, cell);
    eh_estimate won = eh_figure_of(cell, "won");
    const char *commonest = NULL;
    double most = 0;

    EH_EACH (figure, endings) {
        if (eh_starts_with(*figure, lost) && strcmp(*figure, "lost." EH_PLAIN_LOSS) != 0 &&
            eh_figure_of(cell, *figure).mean > most) {
            most = eh_figure_of(cell, *figure).mean;
            commonest = *figure;
        }
    }
    eh_say(page, EH_CONCLUSION, "With %s, %s of the games are won (%s).%s",
           eh_lineup_words(pool, cell), eh_mean_words(pool, won, EH_PERCENT | EH_BRIEF),
           eh_interval_words(pool, won, EH_PERCENT | EH_BRIEF),
           commonest ? eh_format(pool, " The loss seen most is \"%s\", in %s of all games.",
                                 commonest + strlen(lost),
                                 eh_mean_words(pool, eh_figure_of(cell, commonest),
                                               EH_PERCENT | EH_BRIEF))
                     : "");
}

void eh_report_team(eh_page *page, json_t *result, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    eh_strings endings = eh_endings_of(pool, cell);
    const char *score = eh_text_at(json_object_get(result, "about"), "score");
    eh_strings scores = {0};

    if (eh_figure_of(cell, "unfinished").mean > 0)
        EH_PUSH(pool, endings, "unfinished");
    eh_say(page, EH_HEADING, "How the games end");

    eh_plot *plot = eh_plot_add(page, (eh_plot){.kind = EH_INTERVALS,
                                                .name = "endings",
                                                .title = "How the games end",
                                                .subtitle = eh_cell_subtitle(pool, cell, true),
                                                .x_label = "Games (%)",
                                                .percent = true,
                                                .from_zero = true});
    eh_part *grid = eh_grid(page, "lrr", "|Share|95% interval");

    EH_EACH (figure, endings) {
        eh_estimate share = eh_figure_of(cell, *figure);
        const char *label = eh_format(pool, "%s", eh_figure_label(result, *figure));

        EH_ROW(page, grid, label, eh_mean_words(pool, share, EH_PERCENT),
               eh_interval_words(pool, share, EH_PERCENT));
        EH_PUSH(pool, plot->points, (eh_point){.row = label, .value = share});
    }
    for (int n = 1; n <= (int)EH_MIN(eh_count_at(cell, "players"), EH_MAX_PLAYERS); n++)
        EH_PUSH(pool, scores,
                eh_plus_minus(pool, eh_figure_of(cell, eh_format(pool, "score.seat%d", n)), 0));
    if (score[0])
        eh_say(page, EH_PARAGRAPH, "%s%s: %s.", score, scores.count > 1 ? ", by seat" : "",
               eh_join(pool, scores, ", "));
}
