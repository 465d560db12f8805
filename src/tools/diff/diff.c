#include "tools/diff/diff.h"

#include "analysis/measure.h"
#include "core/words.h"
#include "stats/distribution.h"
#include "stats/ratings.h"
#include "studies/tournament/result.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* A result keeps no single games, so it cannot show how far two runs' luck went together. Under one
 * seed it may even be opposed, as when the other seat starts, and the errors then add up. */
static double error_between(eh_estimate old, eh_estimate new, eh_luck luck)
{
    if (luck == EH_IDENTICAL_LUCK && !isnan(old.se))
        return 0;
    return luck == EH_INDEPENDENT_LUCK ? sqrt(old.se * old.se + new.se *new.se) : old.se + new.se;
}

static eh_test test_between(eh_estimate old, eh_estimate new, bool share, eh_luck luck,
                            double allowance)
{
    uint64_t n = EH_MIN(old.n, new.n);
    double se = allowance * error_between(old, new, luck);

    if (share)
        return eh_test_of_shares(new.mean - old.mean, se, n, 1);

    eh_test test = eh_test_of_means(new.mean - old.mean, se, n);

    test.difference.rough =
        (old.rough && new.rough) || n < EH_ROUGH_BELOW || luck == EH_IDENTICAL_LUCK;
    test.margin = old.se * sqrt((double)old.n) / 10;
    return test;
}

/* An error that rests on a few trainings needs their t, where the test will take the games'. */
static double allowance_for(const eh_cell_result *cell)
{
    int runs = cell->training ? cell->training->runs : 0;

    return runs > 1 ? eh_t_critical(EH_ALPHA, runs - 1) / EH_Z : 1;
}

static bool too_unfinished(const eh_cell_result *cell)
{
    return eh_figure_of(cell, EH_FIGURE(EH_UNFINISHED)).mean > EH_MOST_UNFINISHED;
}

static bool is_withheld(const eh_diff_cell *cell, eh_figure_id figure)
{
    if (figure.kind == EH_ELO)
        return eh_figure_of(&cell->old, figure).rough || eh_figure_of(&cell->new, figure).rough;
    return (eh_is_card_figure(figure) || eh_needs_winners(figure)) &&
           (too_unfinished(&cell->old) || too_unfinished(&cell->new));
}

/* The names in a table that another lacks. */
static eh_strings only_in(eh_pool *pool, eh_names names, eh_names other)
{
    eh_strings list = {0};

    for (int i = 0; i < names.count; i++)
        if (eh_find_exact(other, eh_name_at(names, i), i) < 0)
            EH_PUSH(pool, list, eh_name_at(names, i));
    return list;
}

static eh_unmatched unmatched(eh_pool *pool, eh_names old, eh_names new)
{
    return (eh_unmatched){only_in(pool, old, new), only_in(pool, new, old)};
}

static eh_unmatched unmatched_figures(eh_pool *pool, const eh_cell_result *old,
                                      const eh_cell_result *new)
{
    return unmatched(pool, EH_NAMES(old->figures.at, old->figures.count),
                     EH_NAMES(new->figures.at, new->figures.count));
}

static const char *deal_seed(eh_pool *pool, const eh_result *result)
{
    const eh_plan_entry *own = eh_plan_entry_of(result, "deal-seed");

    return own ? own->values.at[0] : eh_format(pool, "%" PRIu64, result->seed);
}

static eh_luck luck_between(eh_pool *pool, const eh_diff *diff, const eh_cell_result *old,
                            const eh_cell_result *new)
{
    if (diff->old.result->seed != diff->new.result->seed &&
        strcmp(deal_seed(pool, diff->old.result), deal_seed(pool, diff->new.result)) != 0)
        return EH_INDEPENDENT_LUCK;

    json_t *before = eh_to_json(&eh_figure_estimates_schema, &old->figures);
    json_t *after = eh_to_json(&eh_figure_estimates_schema, &new->figures);
    bool same = json_equal(before, after);

    json_decref(before);
    json_decref(after);
    return same ? EH_IDENTICAL_LUCK : EH_SHARED_LUCK;
}

static void note_file(eh_pool *pool, eh_differences *changes, const char *name, uint64_t old,
                      uint64_t new)
{
    EH_PUSH(pool, *changes,
            (eh_difference){
                eh_format(pool, "file.%s", name), EH_IN_FILE,
                .old.single = eh_text_scalar(old ? eh_format(pool, "%016" PRIx64, old) : NULL),
                .new.single = eh_text_scalar(new ? eh_format(pool, "%016" PRIx64, new) : NULL)});
}

/* An older result has one fingerprint for a script and its sheets together. */
static void note_files(eh_pool *pool, const eh_diff *diff, eh_diff_cell *cell)
{
    const eh_sources *old = &cell->old.sources;
    const eh_sources *new = &cell->new.sources;
    const eh_plan_entry *game = eh_plan_entry_of(diff->new.result, "game");
    int before = cell->changes.count;

    for (int i = 0; i < new->files.count; i++)
        if (eh_file_changed(old->files, new->files, i))
            note_file(pool, &cell->changes, new->files.at[i].name,
                      old->files
                          .at[i ? eh_find_exact(EH_NAMES(old->files.at, old->files.count),
                                                new->files.at[i].name, 0)
                                : 0]
                          .fingerprint,
                      new->files.at[i].fingerprint);
    if (old->game != new->game && cell->changes.count == before)
        note_file(
            pool, &cell->changes,
            eh_format(pool, "%s, or a sheet of its", game ? game->values.at[0] : cell->new.game),
            old->game, new->game);
    for (int i = 0; i < EH_MIN(old->agents.count, new->agents.count); i++)
        if (old->agents.at[i] != new->agents.at[i] &&
            i < EH_MIN(cell->old.setup.agents.count, cell->new.setup.agents.count) &&
            strcmp(cell->old.setup.agents.at[i], cell->new.setup.agents.at[i]) == 0 &&
            (!i || new->agents.at[i] != new->agents.at[i - 1]))
            note_file(pool, &cell->changes, cell->new.setup.agents.at[i], old->agents.at[i],
                      new->agents.at[i]);
}

/* A rule or a column that only one release of a built-in game has is no change at its default. */
static eh_differences changes_between(eh_pool *pool, const eh_cell_result *old,
                                      const eh_cell_result *new)
{
    eh_differences all = eh_differences_between(pool, &old->setup, &new->setup);
    eh_differences changes = {0};
    bool built_in = !old->sources.game && !new->sources.game &&strcmp(old->game, new->game) == 0;

    EH_EACH (each, all)
        if (!built_in || !each->one_sided || eh_entry_at(old->changes, each->key) ||
            eh_entry_at(new->changes, each->key))
            EH_PUSH(pool, changes, *each);
    return changes;
}

static void compare_cells(eh_pool *pool, eh_diff *diff, const eh_cell_result *old,
                          const eh_cell_result *new)
{
    double allowance = fmax(allowance_for(old), allowance_for(new));
    eh_diff_cell cell = {.name = new->name,
                         .luck = luck_between(pool, diff, old, new),
                         .changes = changes_between(pool, old, new),
                         .figures = unmatched_figures(pool, old, new),
                         .old = *old,
                         .new = *new};

    note_files(pool, diff, &cell);
    EH_EACH (figure, new->figures) {
        int found = eh_find_figure(old->figures, figure->id);

        if (found < 0)
            continue;

        eh_test test =
            test_between(old->figures.at[found].estimate, figure->estimate,
                         eh_legend_of(diff->legend, figure->id).share, cell.luck, allowance);

        test.margin = figure->id.kind == EH_ELO ? EH_ELO_MARGIN : test.margin;
        EH_PUSH(pool, diff->comparisons, (eh_comparison){new->name, NULL, figure->id, test});
        cell.comparisons.count++;
    }
    EH_PUSH(pool, diff->cells, cell);
}

/* A tournament's ratings, as the figures of one more cell. */
static eh_cell_result ratings_of(eh_pool *pool, const eh_result *result)
{
    const eh_cell_result *first = result->cells.at;
    eh_cell_result ratings = {.name = "ratings",
                              .setup = {.players = first->setup.players,
                                        .rules = first->setup.rules,
                                        .deck = first->setup.deck},
                              .game = first->game,
                              .changes = first->changes,
                              .facts = first->facts,
                              .sources = {first->sources.game, .files = first->sources.files}};
    bool unfinished = false;

    if (result->addition != &eh_tournament_addition)
        return ratings;
    EH_EACH (cell, result->cells)
        unfinished |= too_unfinished(cell);
    EH_EACH (rating, ((const eh_tournament_result *)result->own)->ratings) {
        eh_estimate elo = rating->elo;

        elo.rough |= unfinished;
        EH_PUSH(pool, ratings.figures,
                (eh_figure_estimate){
                    eh_figure_spelt(pool, EH_FIGURE(EH_ELO, .subject = rating->agent)), elo});
    }
    return ratings;
}

/* Ratings average 0, so they compare only among the same agents. */
static void compare_ratings(eh_pool *pool, eh_diff *diff)
{
    eh_cell_result old = ratings_of(pool, diff->old.result);
    eh_cell_result new = ratings_of(pool, diff->new.result);
    eh_unmatched agents = unmatched_figures(pool, &old, &new);

    if (old.figures.count && !agents.only_old.count && !agents.only_new.count)
        compare_cells(pool, diff, &old, &new);
}

/* The cards' figures are one family, and the rest another. */
static void judge(eh_pool *pool, eh_diff *diff)
{
    EH_LIST(eh_test *) families[2] = {0};
    eh_comparison *next = diff->comparisons.at;

    EH_EACH (each, diff->comparisons)
        EH_PUSH(pool, families[eh_is_card_figure(each->figure)], &each->test);
    for (int i = 0; i < EH_COUNT(families); i++)
        eh_judge(families[i].at, families[i].count);
    EH_EACH (cell, diff->cells) {
        cell->comparisons.at = next;
        for (int i = 0; i < cell->comparisons.count; i++, next++)
            if (is_withheld(cell, next->figure))
                next->test.verdict = EH_WITHHELD;
    }
}

static eh_legend joint_legend(eh_pool *pool, eh_legend old, eh_legend new)
{
    eh_legend all = {0};

    EH_EACH (entry, old)
        EH_PUSH(pool, all, *entry);
    for (int i = 0; i < new.count; i++) {
        int found = eh_find_exact(EH_NAMES(all.at, all.count), new.at[i].id.name, i);

        if (all.at && found >= 0)
            all.at[found] = new.at[i];
        else
            EH_PUSH(pool, all, new.at[i]);
    }
    return all;
}

bool eh_diff_results(eh_pool *pool, eh_diff_side old, eh_diff_side new, eh_diff *diff,
                     eh_error *error)
{
    const eh_result *before = old.result;
    const eh_result *after = new.result;

    if (strcmp(before->cells.at->game, after->cells.at->game) != 0)
        return EH_REFUSE(error,
                         "the old result is of %.100s and the new one of %.100s; give two results "
                         "of one game",
                         before->cells.at->game, after->cells.at->game);
    *diff = (eh_diff){EH_RESULT_FORMAT,
                      EH_VERSION,
                      EH_CONFIDENCE,
                      after->about,
                      old,
                      new,
                      .legend = joint_legend(pool, before->legend, after->legend),
                      .unmatched = unmatched(pool, EH_NAMES(before->cells.at, before->cells.count),
                                             EH_NAMES(after->cells.at, after->cells.count))};
    compare_ratings(pool, diff);
    EH_EACH (cell, after->cells)
        if (eh_cell_named(before, cell->name))
            compare_cells(pool, diff, eh_cell_named(before, cell->name), cell);
    judge(pool, diff);
    return diff->cells.count ||
           EH_REFUSE(error,
                     "the results have no set-up in common: the old one starts with \"%.100s\" and "
                     "the new one with \"%.100s\"; give two results of one experiment",
                     before->cells.at->name, after->cells.at->name);
}
