#include "studies/compare/variants.h"

#include "catalog/agent_keys.h"
#include "catalog/learners.h"
#include "core/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* One figure of one cell against the baseline's. */
struct eh_compared_figure {
    const eh_measure *base;
    eh_term terms[2]; /* the cell's */
};

static eh_measure own_measure(const struct eh_compared_figure *figure)
{
    eh_measure own = *figure->base;

    memcpy(own.terms, figure->terms, sizeof own.terms);
    return own;
}

typedef EH_LIST(eh_variant) variant_list;

static bool list_variants(eh_plan *plan, variant_list *list, eh_error *error)
{
    eh_pool *pool = &plan->pool;
    int *picks = EH_NEW(pool, int, plan->sweep.count);
    double points = plan->sweep.count > 0;

    EH_EACH (axis, plan->sweep)
        points *= axis->values.count;
    if (1 + points + plan->variants.count > EH_MAX_CELLS)
        return EH_REFUSE(error,
                         "%s: that makes %.0f variants, and the limit is %d; try fewer values",
                         points > 0 ? plan->sweep.at[0].place : plan->variants.at[0].place,
                         1 + points + plan->variants.count, EH_MAX_CELLS);
    EH_EACH (variant, plan->variants)
        EH_PUSH(pool, *list, *variant);
    for (int point = 0; point < (int)points; point++) {
        for (int axis = plan->sweep.count - 1, rest = point; axis >= 0; axis--) {
            picks[axis] = rest % plan->sweep.at[axis].values.count;
            rest /= plan->sweep.at[axis].values.count;
        }
        EH_PUSH(pool, *list, eh_grid_point(pool, plan->sweep, picks));
    }
    for (int i = 0; i < EH_MIN(plan->variants.count, list->count); i++)
        for (int other = -1; other < list->count; other++)
            if (other != i &&
                strcmp(list->at[i].name, other < 0 ? "baseline" : list->at[other].name) == 0)
                return EH_REFUSE(error, "%s: two variants are named \"%.200s\"; rename one",
                                 list->at[EH_MAX(i, other)].place, list->at[i].name);
    return true;
}

/* "win_share" and "win_share.seat1" both name win_share.seat1. */
static bool names_figure(eh_pool *pool, const char *name, const char *figure)
{
    return eh_same_name(name, figure) || eh_same_name(name, eh_split(pool, figure, '.').at[0]);
}

static bool check_names(eh_plan *plan, const eh_varied *varied, eh_error *error)
{
    eh_pool *pool = &plan->pool;
    eh_measures all = eh_measures_of(pool, varied->job, varied->baseline);

    EH_EACH (margin, plan->margins) {
        bool known = false;

        EH_EACH (measure, all)
            known |= names_figure(pool, margin->figure, measure->id.name);
        if (!known && !eh_find_measure(pool, varied->job, varied->baseline, margin->figure, error))
            return EH_AT(error, "%s", margin->place);
    }
    EH_EACH (figure, plan->figures) {
        const eh_measure *found =
            eh_find_measure(pool, varied->job, varied->baseline, figure->value, error);

        if (!found)
            return EH_AT(error, "%s", figure->place);
        figure->value = found->id.name;
    }
    return true;
}

void eh_varied_add(eh_pool *pool, eh_varied *varied, const eh_cell *cell, eh_changes changes)
{
    eh_pool scratch = {0};
    struct eh_varied_cell added = {eh_job_add(pool, varied->job, cell), .changes = changes};
    eh_measures own = eh_measures_of(&scratch, varied->job, added.index);
    eh_measures bases = varied->measures;
    int place = -1;

    EH_RESERVE(pool, added.figures, own.count);
    EH_EACH (measure, own) {
        place = eh_find_exact(EH_NAMES(bases.at, bases.count), measure->id.name, place + 1);
        if (place < 0)
            continue;
        eh_ask_difference(pool, varied->job, measure, &bases.at[place]);
        EH_PUSH(
            pool, added.figures,
            (struct eh_compared_figure){&bases.at[place], {measure->terms[0], measure->terms[1]}});
    }
    EH_PUSH(pool, varied->cells, added);
    eh_pool_free(&scratch);
}

/* A learner adapts to a restriction as it does to a rule. */
static bool changes_rules(const eh_game *game, const char *key)
{
    if (eh_is_agent_key(game, key, &(eh_agent_key){0}))
        return eh_key_restricts(game, key);
    return !eh_same_name(key, "agents") && !eh_same_name(key, "seats") &&
           !eh_same_name(key, "roles");
}

void eh_varied_depart(eh_study *study, bool adds_its_own)
{
    const eh_plan *plan = study->plan;
    bool departs = adds_its_own;

    EH_EACH (axis, plan->sweep)
        departs |= changes_rules(study->recipe.package->game, axis->key);
    EH_EACH (variant, plan->variants)
        EH_EACH (change, variant->changes)
            departs |= changes_rules(study->recipe.package->game, change->key);
    if (departs)
        eh_recipe_departs(study->pool, &study->recipe, EH_ADAPTATIONS);
}

/* A list that grows leaves its earlier copies in the pool. */
static void make_room_for_pairs(eh_pool *pool, const eh_varied *varied, int variants)
{
    eh_job *job = varied->job;
    eh_job baseline = *job;

    EH_RESERVE(pool, job->pairs,
               (1 + variants) * baseline.pairs.count + variants * varied->measures.count);
    EH_EACH (pair, baseline.pairs)
        EH_PUSH(pool, job->pairs, *pair);
}

bool eh_varied_open(eh_study *study, const eh_cell *baseline, eh_varied *varied, eh_error *error)
{
    const struct eh_repertoire *known = baseline->repertoire;
    variant_list variants = {0};

    *varied = (eh_varied){.job = eh_study_job(study)};
    varied->baseline = eh_job_add(study->pool, varied->job, baseline);
    varied->measures = eh_measures_of(study->pool, varied->job, varied->baseline);
    EH_EACH (axis, study->plan->sweep)
        if (!eh_spell_out_each(study->pool, baseline, axis->key, &axis->values, error))
            return EH_AT(error, "%s", axis->place);
    if (!list_variants(study->plan, &variants, error) || !check_names(study->plan, varied, error))
        return false;
    make_room_for_pairs(study->pool, varied, variants.count);
    EH_EACH (variant, variants) {
        eh_recipe recipe = study->recipe;
        bool same_rules = true;

        EH_EACH (change, variant->changes)
            same_rules &= eh_is_agent_key(baseline->game, change->key, &(eh_agent_key){0});
        recipe.like = baseline;
        recipe.repertoire = same_rules ? known : NULL;

        const eh_cell *cell = eh_variant_cell(study->plan, variant, recipe, error);

        if (!cell)
            return false;
        known = same_rules && cell->repertoire ? cell->repertoire : known;
        eh_varied_add(study->pool, varied, cell, variant->changes);
    }
    return true;
}

static eh_test difference_of(const eh_job *job, const struct eh_compared_figure *figure)
{
    eh_measure own = own_measure(figure);

    return eh_measure_difference(job, &own, figure->base);
}

double eh_varied_widest(const eh_varied *varied)
{
    double widest = 0;

    EH_EACH (cell, varied->cells)
        EH_EACH (each, cell->figures)
            if (eh_needs_winners(each->base->id))
                widest = fmax(widest, eh_half_width(difference_of(varied->job, each).difference));
    return widest;
}

static void add_comparisons(eh_study *study, const eh_varied *varied)
{
    const eh_cell *const *cells = varied->job->cells.at;
    eh_comparisons *all = &study->result->comparisons;

    EH_RESERVE(study->pool, *all, varied->cells.count * varied->measures.count);
    EH_EACH (cell, varied->cells) {
        eh_pool scratch = {0};

        EH_EACH (each, cell->figures) {
            eh_test test = difference_of(varied->job, each);

            EH_EACH (margin, study->plan->margins)
                if (names_figure(&scratch, margin->figure, each->base->id.name))
                    test.margin = margin->size;
            EH_PUSH(study->pool, *all,
                    (eh_comparison){cells[cell->index]->name, cells[varied->baseline]->name,
                                    each->base->id, test});
        }
        eh_pool_free(&scratch);
    }
}

static void judge_family(eh_comparisons all, bool cards)
{
    eh_test **family = eh_allocate((size_t)all.count, sizeof(eh_test *));
    int count = 0;

    EH_EACH (each, all)
        if (eh_is_card_figure(each->figure) == cards)
            family[count++] = &each->test;
    eh_judge(family, count);
    free((void *)family);
}

static void withhold(const eh_varied *varied, eh_comparisons all)
{
    const eh_job *job = varied->job;
    int next = 0;

    EH_EACH (cell, varied->cells) {
        bool unfinished =
            eh_mostly_unfinished(job, varied->baseline) || eh_mostly_unfinished(job, cell->index);

        EH_EACH (each, cell->figures) {
            eh_measure own = own_measure(each);

            if (eh_measure_withheld(job, &own) || eh_measure_withheld(job, each->base) ||
                (unfinished && eh_is_card_figure(own.id)))
                all.at[next].test.verdict = EH_WITHHELD;
            next++;
        }
    }
}

static void add_cells(eh_study *study, const eh_varied *varied)
{
    eh_result_add_cell(study, varied->job, varied->baseline);
    EH_EACH (cell, varied->cells) {
        eh_cell_result *summary = eh_result_add_cell(study, varied->job, cell->index);

        EH_RESERVE(study->pool, summary->settings, cell->changes.count);
        EH_EACH (change, cell->changes)
            eh_entry_set(study->pool, &summary->settings,
                         (eh_entry){change->key, eh_text_scalar(change->value)});
    }
}

void eh_varied_conclude(eh_study *study, eh_varied *varied, eh_compare_result *own)
{
    eh_pool *pool = study->pool;

    add_cells(study, varied);
    add_comparisons(study, varied);
    judge_family(study->result->comparisons, false);
    judge_family(study->result->comparisons, true);
    withhold(varied, study->result->comparisons);
    EH_EACH (axis, study->plan->sweep)
        EH_PUSH(pool, own->sweep, (eh_swept_key){axis->key, axis->values});
    EH_EACH (figure, study->plan->figures)
        EH_PUSH(pool, own->focus, eh_figure_named(figure->value));
}
