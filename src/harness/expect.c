#include "harness/expect.h"

#include "core/words.h"

#include <math.h>
#include <string.h>

/* One range for one figure: of a cell, or else one of the study's own. */
struct eh_expected_figure {
    const eh_target *target;
    const char *cell, *figure;
    int own;
    bool share;
    const eh_job *job;
    const eh_measure *measure;
};

typedef struct {
    const char *name;
    const eh_job *job;
    int index;
} listed;

typedef EH_LIST(listed) cell_list;

static cell_list cells_of(eh_study *study)
{
    cell_list cells = {0};

    EH_EACH (job, study->jobs)
        for (int i = 0; i < (*job)->cells.count; i++)
            if (!(*job)->cells.at[i]->companion)
                EH_PUSH(study->pool, cells, (listed){(*job)->cells.at[i]->name, *job, i});
    return cells;
}

/* Expects the figure in each of the cells that has it, and says whether any does. */
static bool expect_in(eh_study *study, const eh_target *target, cell_list cells, const char *figure)
{
    int before = study->expectations.count;

    EH_EACH (cell, cells) {
        const eh_measure *found =
            eh_find_measure(study->pool, cell->job, cell->index, figure, NULL);

        if (found)
            EH_PUSH(study->pool, study->expectations,
                    (struct eh_expected_figure){target, cell->name, found->id.name, -1,
                                                found->share, cell->job, found});
    }
    return study->expectations.count > before;
}

static bool refuse_figure(eh_study *study, cell_list cells, const char *figure, bool with_own,
                          eh_error *error)
{
    eh_strings names = {0};

    EH_EACH (own, study->own_figures)
        if (with_own)
            EH_PUSH(study->pool, names, own->name);
    if (!cells.count || eh_nearest(EH_NAMES(names.at, names.count), figure))
        eh_look_up(EH_NAMES(names.at, names.count), figure, "figure", error);
    else
        eh_find_measure(study->pool, cells.at->job, cells.at->index, figure, error);
    return false;
}

/* A name in exactly this spelling wins over one in another letter case. */
static int find_cell(eh_strings names, const char *name)
{
    for (int i = 0; i < names.count; i++)
        if (strcmp(names.at[i], name) == 0)
            return i;
    return eh_find(EH_NAMES(names.at, names.count), name);
}

/* The names of cells and of cards may hold colons too, so each colon is tried, the last first. */
static bool expect_in_named_cell(eh_study *study, const eh_target *target, cell_list cells,
                                 eh_error *error)
{
    eh_pool *pool = study->pool;
    const char *subject = target->subject;
    const char *last = strrchr(subject, ':');
    eh_strings names = {0};

    EH_EACH (cell, cells)
        EH_PUSH(pool, names, cell->name);
    for (int length = (int)(last - subject); length > 0; length--) {
        if (subject[length] != ':')
            continue;

        int found = find_cell(names, eh_tidy(pool, eh_format(pool, "%.*s", length, subject)));
        const char *figure = eh_tidy(pool, subject + length + 1);

        if (cells.at && found >= 0) {
            cell_list one = {&cells.at[found], 1, 1};

            return expect_in(study, target, one, figure) ||
                   refuse_figure(study, one, figure, false, error);
        }
    }
    eh_look_up(EH_NAMES(names.at, names.count),
               eh_tidy(pool, eh_format(pool, "%.*s", (int)(last - subject), subject)), "set-up",
               error);
    return false;
}

static cell_list meant_by_no_name(const eh_study *study, cell_list cells)
{
    EH_EACH (cell, cells)
        if (cell->job->cells.at[cell->index] == study->subject)
            return (cell_list){cell, 1, 1};
    return cells;
}

static bool expect(eh_study *study, const eh_target *target, cell_list cells, eh_error *error)
{
    int own = eh_find(EH_NAMES(study->own_figures.at, study->own_figures.count), target->subject);

    if (own >= 0) {
        const eh_own_figure *figure = &study->own_figures.at[own];

        EH_PUSH(study->pool, study->expectations,
                (struct eh_expected_figure){target, NULL, figure->name, own, figure->share, NULL,
                                            NULL});
        return true;
    }
    if (expect_in(study, target, meant_by_no_name(study, cells), target->subject))
        return true;
    return strchr(target->subject, ':') ? expect_in_named_cell(study, target, cells, error)
                                        : refuse_figure(study, cells, target->subject, true, error);
}

bool eh_check_expectations(eh_study *study, eh_error *error)
{
    cell_list cells = cells_of(study);

    EH_EACH (target, study->plan->expectations)
        if (!expect(study, target, cells, error))
            return EH_AT(error, "%s", target->place);
    EH_EACH (each, study->expectations)
        if (each->share && !eh_target_suits_share(each->target, error))
            return EH_AT(error, "%s", each->target->place);
    return true;
}

void eh_judge_expectations(eh_study *study)
{
    EH_EACH (each, study->expectations) {
        const eh_own_figure *own = each->cell ? NULL : &study->own_figures.at[each->own];
        const eh_target *target = each->target;
        eh_expectation judged = {each->cell,
                                 each->figure,
                                 {each->share, target->low, target->high},
                                 EH_NO_ESTIMATE,
                                 EH_EXPECT_WITHHELD};

        /* A cell that the result leaves out had too few games to be judged. */
        if (own || eh_cell_named(study->result, each->cell))
            judged.estimate = own ? own->estimate : eh_measure_estimate(each->job, each->measure);
        if (!(own ? own->withheld
                  : each->job->totals.games && eh_measure_withheld(each->job, each->measure)))
            judged.verdict =
                (eh_expectation_verdict)eh_side_of(judged.estimate, target->low, target->high);
        judged.estimate.low = isfinite(judged.estimate.low) ? judged.estimate.low : (double)NAN;
        judged.estimate.high = isfinite(judged.estimate.high) ? judged.estimate.high : (double)NAN;
        EH_PUSH(study->pool, study->result->expectations, judged);
    }
}
