#include "support/check.h"

#include "catalog/catalog.h"
#include "catalog/recipe.h"
#include "core/words.h"

#include <math.h>
#include <string.h>

static eh_pool pool;
eh_pool *const test_pool = &pool;

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %.12g, not within %g of %.12g\n", what, actual, tolerance, expected);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in:\n%s\n", part, text ? text : "(null)");
    _fail(file, line);
}

eh_cell *try_cell(const char *game, const char *agents, const char *settings, eh_error *error)
{
    eh_recipe recipe = {.name = "baseline",
                        .package = eh_find_game(&pool, game, error),
                        .agents = eh_split(&pool, agents, ',')};
    eh_strings pairs = eh_split(&pool, settings, ' ');

    EH_EACH (pair, pairs) {
        eh_change change = {.place = ""};

        if (!**pair)
            continue;
        assert_true(eh_split_pair(&pool, *pair, &change.key, &change.value));
        EH_PUSH(&pool, recipe.changes, change);
    }
    return recipe.package ? eh_cell_make(&pool, &recipe, error) : NULL;
}

eh_cell *make_cell(const char *game, const char *agents, const char *settings)
{
    eh_error error = {0};
    eh_cell *cell = try_cell(game, agents, settings, &error);

    if (!cell)
        fail_msg("%s", error.message);
    return cell;
}

const eh_tally *play_cell(const eh_cell *cell, uint64_t games)
{
    eh_job *job = EH_NEW(&pool, eh_job, 1);
    eh_runner runner = {.threads = eh_core_count(), .ceiling = EH_KERNEL_AVX512};
    eh_error error = {0};

    *job = (eh_job){.seed = 1, .goal = games};
    EH_PUSH(&pool, job->cells, cell);
    if (!eh_runner_play(&runner, &job, 1, &error))
        fail_msg("%s", error.message);
    return job->totals.cells;
}

measure measure_of(const eh_cell *cell, const eh_tally *tally, const char *figure)
{
    int column = eh_figure_column(&cell->figures, figure);

    if (column < 0)
        fail_msg("there is no figure %s", figure);

    const eh_moments *moments = &tally->moments[column];
    double unit = cell->figures.list.at[column].unit;
    double n = (double)moments->n;
    double mean = (double)moments->sum / n;

    return (measure){mean / unit,
                     sqrt(fmax(0, (double)moments->squares / n - mean * mean) / (n - 1)) / unit};
}
