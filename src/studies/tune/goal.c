#include "studies/tune/goal.h"

#include "analysis/roles.h"
#include "core/words.h"

#include <math.h>

/* Of a figure that is no share: a part of the goal's own size, which is known before any game. */
static double usual_margin(const eh_target *target)
{
    double size = fmax(isfinite(target->low) ? fabs(target->low) : 0,
                       isfinite(target->high) ? fabs(target->high) : 0);

    return size > 0 ? size / 50 : 0.01;
}

static bool name_goal(eh_pool *pool, const eh_target *target, const eh_job *baseline, eh_goal *goal,
                      eh_error *error)
{
    const eh_cell *cell = baseline->cells.at[0];

    if (eh_same_name(target->subject, EH_EVEN_CARDS)) {
        *goal = (eh_goal){EH_EVEN_CARDS, "Card farthest from the average", .range.share = true,
                          .cards = goal->cards, .by_worth = goal->by_worth};
        if (!cell->deck.count)
            return EH_REFUSE(error, "%s has no cards to even out", cell->game->name);
        if (!isnan(target->low))
            return EH_REFUSE(error, "even.cards takes no value; to allow each card 3 wins in 100, "
                                    "write --goal even.cards --margin even.cards=0.03");
        return goal->cards.count > 1 ||
               EH_REFUSE(error, "it takes two cards to be even; vary a column that several have, "
                                "as in --vary 'card.*.cost'");
    }
    if (isnan(target->low) && eh_same_name(target->subject, EH_FAIR_ROLES)) {
        *goal = (eh_goal){EH_FAIR_ROLES, "Role farthest from the fair share", .range.share = true};
        if (!cell->game->role_count)
            return EH_REFUSE(error, "%s has no roles; for its seats, write fair", cell->game->name);
        return !cell->fixed_roles ||
               EH_REFUSE(error, "fair.roles needs every role to play; leave --roles out");
    }
    if (isnan(target->low) && cell->game->cooperative)
        return EH_REFUSE(error, "all seats of a co-operative game win together; aim at its "
                                "difficulty, as in won=0.4..0.6");
    if (isnan(target->low)) {
        *goal = (eh_goal){EH_FAIR_SEATS, "Seat farthest from the fair share", .range.share = true};
        return true;
    }
    if (eh_same_name(target->subject, EH_FAIR_SEATS))
        return EH_REFUSE(error,
                         "fair takes no value; to allow each seat 2 wins in 100, write --goal "
                         "fair --margin fair=0.02");

    const eh_measure *figure = eh_find_measure(pool, baseline, 0, target->subject, error);

    if (!figure)
        return false;
    *goal = (eh_goal){figure->id.name, figure->label, .range.share = figure->share};
    return !goal->range.share || eh_target_suits_share(target, error);
}

eh_goal *eh_even_goal(eh_goals goals)
{
    int found = eh_find(EH_NAMES(goals.at, goals.count), EH_EVEN_CARDS);

    return found < 0 ? NULL : &goals.at[found];
}

const eh_margin *eh_margin_given(const eh_plan *plan, const char *figure)
{
    const eh_margin *last = NULL;

    EH_EACH (margin, plan->margins)
        if (eh_same_name(margin->figure, figure))
            last = margin;
    return last;
}

void eh_set_margin(eh_goal *goal, double margin)
{
    goal->value = (double)NAN;
    goal->margin = goal->range.high = margin;
    goal->range.low = -margin;
}

static void set_range(const eh_plan *plan, const eh_target *target, eh_goal *goal)
{
    const eh_margin *given = eh_margin_given(plan, goal->figure);
    bool single = target->low == target->high;

    eh_set_margin(goal, given               ? given->size
                        : goal->range.share ? EH_SHARE_MARGIN
                                            : usual_margin(target));
    if (eh_kind_of_goal(goal))
        return;
    goal->value = single ? target->low : (double)NAN;
    goal->range.low = target->low - single * goal->margin;
    goal->range.high = target->high + single * goal->margin;
}

bool eh_goals_open(eh_study *study, const eh_job *baseline, eh_goal even, eh_goals *goals,
                   eh_error *error)
{
    const eh_plan *plan = study->plan;
    const eh_tune_options *options = plan->options;

    if (!options->goals.count)
        return EH_REFUSE(error, "there is nothing to aim at; add a goal, as in --goal fair or "
                                "--goal turns=40..60");
    EH_EACH (target, options->goals) {
        eh_goal goal = even;

        if (!name_goal(study->pool, target, baseline, &goal, error))
            return EH_AT(error, "%s", target->place);
        if (eh_find(EH_NAMES(goals->at, goals->count), goal.figure) >= 0)
            return EH_REFUSE(error, "%s: %.200s has two goals; keep one", target->place,
                             goal.figure);
        set_range(plan, target, &goal);
        EH_PUSH(study->pool, *goals, goal);
    }
    EH_EACH (margin, plan->margins) {
        bool kept = eh_even_goal(*goals) && (eh_same_name(margin->figure, EH_SKILL) ||
                                             eh_same_name(margin->figure, "turns"));

        if (!kept &&
            eh_look_up(EH_NAMES(goals->at, goals->count), margin->figure, "goal", error) < 0)
            return EH_AT(error, "%s", margin->place);
        if (margin->size == 0)
            return EH_REFUSE(error, "%s: no estimate is exact; give a margin above 0",
                             margin->place);
    }
    return true;
}

const char *eh_goal_lacking(eh_goals goals, const eh_job *job)
{
    eh_pool pool = {0};
    const char *lacking = NULL;

    EH_EACH (goal, goals)
        if (!eh_kind_of_goal(goal) && !eh_find_measure(&pool, job, 0, goal->figure, NULL))
            lacking = goal->figure;
    eh_pool_free(&pool);
    return lacking;
}
