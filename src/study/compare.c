/* Variants and sweeps against a baseline, on the same games. */
#include "core/words.h"
#include "study/study.h"

#include <math.h>
#include <string.h>

/* One figure of one cell against the baseline's. */
typedef struct {
    eh_term own, base;
    bool card, needs_winners;
    eh_test test;
} comparison;

typedef struct {
    eh_job *job;
    EH_LIST(eh_variant) variants; /* of the cells after the baseline */
    EH_LIST(comparison) comparisons;
} study;

static bool list_variants(eh_plan *plan, study *own, eh_error *error)
{
    eh_pool *pool = &plan->pool;
    int *picks = EH_NEW(pool, int, plan->sweep.count);
    double points = plan->sweep.count > 0;

    EH_EACH (axis, plan->sweep)
        points *= axis->values.count;
    if (points == 0 && !plan->variants.count)
        return EH_REFUSE(error, "there is nothing to compare; add a variant, as in --variant "
                                "NAME:KEY=VALUE, or a sweep, as in --sweep KEY=LOW..HIGH");
    if (1 + points + plan->variants.count > EH_MAX_CELLS)
        return EH_REFUSE(error, "%s: that makes %.0f cells, and the limit is %d; try fewer values",
                         points > 0 ? plan->sweep.at[0].place : plan->variants.at[0].place,
                         1 + points + plan->variants.count, EH_MAX_CELLS);
    EH_EACH (variant, plan->variants)
        EH_PUSH(pool, own->variants, *variant);
    for (int point = 0; point < (int)points; point++) {
        for (int axis = plan->sweep.count - 1, rest = point; axis >= 0; axis--) {
            picks[axis] = rest % plan->sweep.at[axis].values.count;
            rest /= plan->sweep.at[axis].values.count;
        }
        EH_PUSH(pool, own->variants, eh_grid_point(pool, plan->sweep, picks));
    }
    for (int i = 0; i < plan->variants.count; i++)
        for (int other = -1; other < own->variants.count; other++)
            if (other != i && strcmp(own->variants.at[i].name,
                                     other < 0 ? "baseline" : own->variants.at[other].name) == 0)
                return EH_REFUSE(error, "%s: two cells are named \"%.200s\"; rename one",
                                 own->variants.at[EH_MAX(i, other)].place,
                                 own->variants.at[i].name);
    return true;
}

static void pair_with_baseline(eh_pool *pool, study *own, int index)
{
    const eh_figures *base = &own->job->cells.at[0]->figures;
    const eh_figures *at = &own->job->cells.at[index]->figures;

    for (int column = 0; column < at->list.count; column++) {
        comparison made = {.own = {index, column},
                           .base = {0, eh_figure_column(base, at->list.at[column].name)},
                           .card = column >= at->uses && column < at->metrics};

        made.needs_winners = made.card || column < at->seat_scores;
        if (made.base.column >= 0) {
            eh_ask_pairs(pool, own->job, (eh_term[]){made.own, made.base}, 2);
            EH_PUSH(pool, own->comparisons, made);
        }
    }
}

/* "win_share" and "win_share.seat1" both name win_share.seat1. */
static bool names_figure(eh_pool *pool, const char *name, const char *figure)
{
    return eh_same_name(name, figure) || eh_same_name(name, eh_split(pool, figure, '.').at[0]);
}

static bool check_margins(eh_plan *plan, const eh_cell *baseline, eh_error *error)
{
    EH_EACH (margin, plan->margins) {
        bool known = false;

        EH_EACH (figure, baseline->figures.list)
            known |= names_figure(&plan->pool, margin->figure, figure->name);
        if (!known && eh_look_up(EH_NAMES(baseline->figures.list.at, baseline->figures.list.count),
                                 margin->figure, "figure", error) < 0)
            return EH_AT(error, "%s", margin->place);
    }
    EH_EACH (figure, plan->figures) {
        int found = eh_look_up(EH_NAMES(baseline->figures.list.at, baseline->figures.list.count),
                               figure->value, "figure", error);

        if (found < 0)
            return EH_AT(error, "%s", figure->place);
        figure->value = baseline->figures.list.at[found].name;
    }
    return true;
}

static bool prepare(eh_inquiry *inquiry, eh_error *error)
{
    eh_pool *pool = inquiry->pool;
    study *own = inquiry->own = EH_NEW(pool, study, 1);
    const eh_cell *baseline = eh_cell_make(pool, &inquiry->recipe, error);

    if (!baseline || !list_variants(inquiry->plan, own, error) ||
        !check_margins(inquiry->plan, baseline, error))
        return false;
    own->job = eh_inquiry_job(inquiry);
    eh_job_add(pool, own->job, baseline);
    EH_EACH (variant, own->variants) {
        const eh_cell *cell = eh_variant_cell(inquiry->plan, variant, inquiry->recipe, error);

        if (!cell)
            return false;
        pair_with_baseline(pool, own, eh_job_add(pool, own->job, cell));
    }
    return true;
}

static double widest_difference(eh_inquiry *inquiry, const eh_job *job)
{
    const study *own = inquiry->own;
    double widest = 0;

    EH_EACH (each, own->comparisons)
        if (each->needs_winners && !each->card)
            widest = fmax(widest,
                          eh_half_width(eh_term_difference(job, each->own, each->base).difference));
    return widest;
}

static bool play(eh_inquiry *inquiry, eh_error *error)
{
    return eh_inquiry_play_all(inquiry, widest_difference, error);
}

static void judge_family(eh_inquiry *inquiry, study *own, bool cards)
{
    EH_LIST(eh_test *) family = {0};

    EH_EACH (each, own->comparisons) {
        if (each->card != cards)
            continue;
        each->test = eh_term_difference(own->job, each->own, each->base);
        EH_EACH (margin, inquiry->plan->margins)
            if (names_figure(inquiry->pool, margin->figure,
                             eh_term_figure(own->job, each->own)->name))
                each->test.margin = margin->size;
        EH_PUSH(inquiry->pool, family, &each->test);
    }
    eh_judge(family.at, family.count);
}

static void add_cells(eh_inquiry *inquiry, const study *own)
{
    eh_result_add_cell(inquiry, own->job, 0);
    for (int i = 0; i < own->variants.count; i++) {
        json_t *settings = json_object();

        EH_EACH (change, own->variants.at[i].changes)
            eh_put(settings, change->key, eh_json_text(change->value));
        eh_put(eh_result_add_cell(inquiry, own->job, i + 1), "settings", settings);
    }
}

static void conclude(eh_inquiry *inquiry)
{
    study *own = inquiry->own;
    const eh_job *job = own->job;
    json_t *sweep = json_array();
    json_t *focus = json_array();

    add_cells(inquiry, own);
    judge_family(inquiry, own, false);
    judge_family(inquiry, own, true);
    EH_EACH (each, own->comparisons) {
        if (each->needs_winners &&
            (eh_mostly_unfinished(job, 0) || eh_mostly_unfinished(job, each->own.cell)))
            each->test.verdict = EH_WITHHELD;
        eh_append(json_object_get(inquiry->result, "comparisons"),
                  eh_with_test(json_pack("{so ss so}", "cell",
                                         eh_json_text(job->cells.at[each->own.cell]->name),
                                         "against", job->cells.at[0]->name, "figure",
                                         eh_json_text(eh_term_figure(job, each->own)->name)),
                               &each->test));
    }
    EH_EACH (axis, inquiry->plan->sweep)
        eh_append(sweep, json_pack("{so so}", "key", eh_json_text(axis->key), "values",
                                   eh_json_strings(axis->values)));
    EH_EACH (figure, inquiry->plan->figures)
        eh_append(focus, eh_json_text(figure->value));
    eh_put(inquiry->result, "sweep", sweep);
    eh_put(inquiry->result, "focus", focus);
}

const eh_study eh_compare_study = {"compare", "blocker", prepare, play, conclude};
