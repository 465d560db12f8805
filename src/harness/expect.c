#include "harness/expect.h"

#include "core/words.h"

#include <string.h>

/* One range for one figure: of a cell, or else one of the study's own. */
struct eh_expectation {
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
                    (struct eh_expectation){target, cell->name, found->name, -1, found->share,
                                            cell->job, found});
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
               eh_tidy(pool, eh_format(pool, "%.*s", (int)(last - subject), subject)), "cell",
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

        EH_PUSH(
            study->pool, study->expectations,
            (struct eh_expectation){target, NULL, figure->name, own, figure->share, NULL, NULL});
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

static const char *verdict_of(eh_estimate estimate, const eh_target *target)
{
    static const char *const verdicts[] = {[EH_SIDE_UNSURE] = "undecided",
                                           [EH_SIDE_WITHIN] = "holds",
                                           [EH_SIDE_ABOVE] = "above",
                                           [EH_SIDE_BELOW] = "below"};

    return verdicts[eh_side_of(estimate, target->low, target->high)];
}

static json_t *judged(const eh_study *study, const struct eh_expectation *each, const json_t *cell)
{
    const json_t *figures = json_object_get(cell, "figures");
    const eh_own_figure *own = each->cell ? NULL : &study->own_figures.at[each->own];
    eh_estimate estimate = own ? own->estimate : eh_estimate_at(figures, each->figure);
    bool withheld = own ? own->withheld : eh_measure_withheld(each->job, each->measure);

    return json_pack("{so so sb so so so ss}", "cell", own ? json_null() : eh_json_text(each->cell),
                     "figure", eh_json_text(each->figure), "share", each->share, "low",
                     eh_json_number(each->target->low), "high", eh_json_number(each->target->high),
                     "estimate", eh_json_estimate(estimate), "verdict",
                     withheld ? "withheld" : verdict_of(estimate, each->target));
}

void eh_judge_expectations(eh_study *study)
{
    if (!study->expectations.count)
        return;

    json_t *by_name = json_object();
    json_t *list = json_array();
    json_t *cell = NULL;
    size_t index = 0;

    json_array_foreach (json_object_get(study->result, "cells"), index, cell)
        eh_put(by_name, eh_text_at(cell, "name"), json_incref(cell));
    EH_EACH (each, study->expectations)
        eh_append(list,
                  judged(study, each, each->cell ? json_object_get(by_name, each->cell) : NULL));
    eh_put(study->result, "expectations", list);
    json_decref(by_name);
}

bool eh_expectations_hold(const json_t *result)
{
    const json_t *list = json_object_get(result, "expectations");

    for (size_t i = 0; i < json_array_size(list); i++)
        if (!eh_text_is(json_array_get(list, i), "verdict", "holds"))
            return false;
    return true;
}
