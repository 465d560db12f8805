/* Screens the keys for those that move a finding's figure, and walks along the best of them. */
#include "core/words.h"
#include "studies/audit/remedy.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_ROUNDS = 3, MOST_LINES = 3, MOST_STEPS = 5, SCREEN_ADAPTING = 32, SECOND_LAP = 3 };

/* A key that takes this much off the miss is kept, and another is looked for beside it. */
static const double worth_keeping = 0.25;

/* The part of the goal's reading that is farthest out at the point from which a round starts. */
typedef struct {
    const eh_candidate *base;
    int part;
    int side;      /* 1 if it is too high, -1 if too low */
    double target; /* a little way inside the range */
} origin;

typedef struct {
    int axis, pick;
    double gain; /* towards the target, in the figure's units */
} probe;

typedef EH_LIST(probe) probes;

static eh_goals goals_of(eh_case *at)
{
    return (eh_goals){&at->goal, 1, 1};
}

static double miss_of(eh_case *at, const eh_candidate *candidate, double z)
{
    return eh_miss(goals_of(at), candidate->readings, z);
}

static origin origin_at(const eh_case *at, const eh_candidate *candidate)
{
    int part = eh_worst_part(&at->goal, candidate->readings);
    int side = candidate->readings->parts[part].mean > at->goal.range.high ? 1 : -1;
    double edge = side > 0 ? at->goal.range.high : at->goal.range.low;

    return (origin){candidate, part, side, edge - side * at->goal.margin / 2};
}

/* Below 0 once it is past the target. */
static double way_to_go(origin from, const eh_candidate *candidate)
{
    return from.side * (candidate->readings->parts[from.part].mean - from.target);
}

static const int *moved(const eh_case *at, const int *picks, int axis, int pick)
{
    int *copy = eh_point_copy(at->pool, &at->space, picks);

    copy[axis] = pick;
    return copy;
}

static probes probes_from(const eh_case *at, const int *picks)
{
    probes all = {0};

    for (int axis = 0; axis < at->space.axes.count; axis++) {
        const eh_dimension *dimension = &at->space.dimensions[axis];

        for (int i = 0; i < (dimension->ordered ? 2 : dimension->count); i++) {
            int pick =
                dimension->ordered ? eh_far_pick(&at->space, axis, picks[axis], 2 * i - 1) : i;

            if (pick != picks[axis])
                EH_PUSH(at->pool, all, (probe){.axis = axis, .pick = pick});
        }
    }
    return all;
}

static int best_probe_first(const void *first, const void *second)
{
    const probe *a = first;
    const probe *b = second;

    if (a->gain != b->gain)
        return a->gain > b->gain ? -1 : 1;
    return a->axis != b->axis ? a->axis - b->axis : a->pick - b->pick;
}

static bool keeps_length(eh_case *at, eh_stage *stage, const int *picks)
{
    const eh_candidate *tried = eh_stage_look(at, stage, picks, EH_PILOT);

    if (!tried)
        return false;

    eh_estimate turns =
        eh_term_estimate(&tried->job, (eh_term){0, tried->job.cells.at[0]->figures.turns});

    return fabs(turns.mean - stage->turns) <= at->leeway * stage->turns + 2 * turns.se;
}

/* A few games show a value to be out of the question, and it gives way to one half as far. */
static void draw_in(eh_case *at, eh_stage *stage, const int *picks, probes *all)
{
    int kept = 0;

    EH_EACH (each, *all) {
        const eh_dimension *dimension = &at->space.dimensions[each->axis];
        int from = picks[each->axis];

        while (each->pick != from &&
               !keeps_length(at, stage, moved(at, picks, each->axis, each->pick))) {
            if (at->seconds - at->reserve < stage->training + EH_PILOT * stage->game)
                break;
            if (eh_find_exact(EH_NAMES(at->confined.at, at->confined.count), dimension->knob.key,
                              0) < 0)
                EH_PUSH(at->pool, at->confined, dimension->knob.key);
            each->pick = dimension->ordered ? from + (each->pick - from) / 2 : from;
        }
        at->screened = EH_MAX(at->screened, each->axis + 1);
        if (each->pick != from)
            all->at[kept++] = *each;
    }
    all->count = kept;
}

/* Keeps those that gain more than `z` standard errors, the best first. */
static void screen_lap(eh_case *at, eh_stage *stage, origin from, probes *all, uint64_t games,
                       double z)
{
    const eh_candidate *base = eh_stage_look(at, stage, from.base->picks, games);
    int kept = 0;

    for (int i = 0; base && i < all->count; i++) {
        probe each = all->at[i];
        const eh_candidate *tried =
            eh_stage_look(at, stage, moved(at, from.base->picks, each.axis, each.pick), games);

        if (!tried)
            continue;

        double a = base->readings->parts[from.part].se;
        double b = tried->readings->parts[from.part].se;

        each.gain = way_to_go(from, base) - way_to_go(from, tried);
        if (each.gain > z * sqrt(a * a + b * b))
            all->at[kept++] = each;
    }
    all->count = kept;
    if (kept)
        qsort(all->at, (size_t)kept, sizeof *all->at, best_probe_first);
}

/* A learner hardly adapts here: this only asks which keys matter. Where there is not time for all,
 * the last are left out. */
static probes screen(eh_case *at, origin from, double seconds)
{
    probes all = probes_from(at, from.base->picks);
    eh_recipe recipe = at->recipe;
    eh_stage *stage = NULL;

    /* Fewer games would not show even a key that goes the whole way. */
    double telling = fmin(pow(way_to_go(from, from.base), -2), eh_case_games(at, 0.7) - EH_PILOT);

    recipe.adapting_games = SCREEN_ADAPTING;
    for (int count = all.count;; count = count * 2 / 3) {
        stage = eh_stage_open(at, recipe, goals_of(at), seconds / 2 / (count + 1),
                              eh_case_games(at, 0.7));
        if ((double)stage->games >= telling || count <= MOST_LINES) {
            at->short_of_time |= count < all.count;
            all.count = count;
            break;
        }
    }

    if (!stage->games)
        return (probes){0};

    uint64_t planned = stage->games * (uint64_t)(all.count + 1);

    draw_in(at, stage, from.base->picks, &all);

    /* What the dropped ones would have played goes to the rest. */
    uint64_t games = EH_MIN(planned / (uint64_t)(all.count + 1), SECOND_LAP * stage->games);

    screen_lap(at, stage, from, &all, games, 0);
    all.count = EH_MIN(all.count, EH_MAX(MOST_LINES, all.count / SECOND_LAP));
    if (all.count > 1)
        screen_lap(at, stage, from, &all, 2 * games, 0.5);
    return all;
}

static int steps_of(const eh_case *at, const eh_candidate *candidate)
{
    int steps = 0;

    for (int axis = 0; axis < at->space.axes.count; axis++)
        steps += at->space.dimensions[axis].ordered
                     ? abs(candidate->picks[axis] - at->space.home[axis])
                     : candidate->picks[axis] != at->space.home[axis];
    return steps;
}

/* The surer to be in range, and then the smaller change. */
static bool is_better(eh_case *at, const eh_candidate *one, const eh_candidate *other)
{
    double a = miss_of(at, one, 0.5);
    double b = miss_of(at, other, 0.5);

    return a != b ? a < b : steps_of(at, one) < steps_of(at, other);
}

/* Strictly between two picks, the one whose amount is nearest; -1 if there is none. */
static int pick_near(const eh_dimension *dimension, double amount, int from, int to)
{
    int best = -1;

    for (int pick = EH_MIN(from, to) + 1; pick < EH_MAX(from, to); pick++)
        if (best < 0 || fabs(dimension->choices[pick].amount - amount) <
                            fabs(dimension->choices[best].amount - amount))
            best = pick;
    return best;
}

/* Closes in on the target from both sides. A value that does harm counts as too far. */
static eh_candidate *walk_line(eh_case *at, eh_stage *walk, origin from, probe line)
{
    const eh_dimension *dimension = &at->space.dimensions[line.axis];
    const eh_choice *choices = dimension->choices;
    const eh_candidate *home = at->home;
    eh_candidate *best = NULL;
    int near = from.base->picks[line.axis];
    int far = line.pick > near ? dimension->count : -1;
    bool harmful = false; /* `far` is */
    double left = way_to_go(from, from.base);
    double slope = line.gain / (choices[line.pick].amount - choices[near].amount);

    for (int step = 0; step < (dimension->ordered ? MOST_STEPS : 1); step++) {
        double amount = choices[near].amount + left / slope;

        /* Where the target lies beyond the harm, the best is the last value before that. */
        if (harmful && (amount - choices[far].amount) * (far - near) >= 0)
            amount = (choices[near].amount + choices[far].amount) / 2;

        int pick = dimension->ordered ? pick_near(dimension, amount, near, far) : line.pick;

        if (pick < 0)
            break;

        eh_candidate *tried =
            eh_stage_look(at, walk, moved(at, from.base->picks, line.axis, pick), walk->games);
        const char *harm = tried ? eh_case_harm(at, &home->job, &tried->job) : "";

        if (tried && !harm && (!best || is_better(at, tried, best)))
            best = tried;
        if (tried && harm && miss_of(at, tried, 0) < miss_of(at, home, 0) / 2 && !at->spoilt) {
            at->spoilt = tried->picks;
            at->spoilt_by = harm;
        }
        if (harm) {
            far = pick;
            harmful = true;
            continue;
        }

        double now = way_to_go(from, tried);
        double seen = (left - now) / (choices[pick].amount - choices[near].amount);

        slope = seen / slope > 0.3 ? seen : 0.3 * slope;
        *(now > 0 ? &near : &far) = pick;
        left = now > 0 ? now : left;
        harmful &= now > 0;
        if (miss_of(at, tried, 0.5) == 0 && now > -at->goal.margin / 2)
            break;
    }
    return best;
}

static void insert(eh_case *at, eh_candidates *list, eh_candidate *candidate)
{
    EH_PUSH(at->pool, *list, candidate);
    for (int i = list->count - 1; i > 0 && is_better(at, candidate, list->at[i - 1]); i--) {
        list->at[i] = list->at[i - 1];
        list->at[i - 1] = candidate;
    }
}

eh_candidates eh_case_search(eh_case *at, eh_stage *walk, double screening_seconds)
{
    const eh_candidate *base = at->home;
    double enough = (1 - worth_keeping) * miss_of(at, base, 0);
    eh_candidates found = {0};

    for (int round = 0; round < MOST_ROUNDS; round++) {
        origin from = origin_at(at, base);
        probes lines = screen(at, from, fmin(screening_seconds, (at->seconds - at->reserve) / 2));

        for (int i = 0; i < EH_MIN(lines.count, MOST_LINES); i++) {
            /* With a remedy in hand, only spare time goes to a smaller one. */
            if (found.count && miss_of(at, found.at[0], 0) == 0 && at->seconds < 2 * at->reserve)
                break;

            eh_candidate *best = walk_line(at, walk, from, lines.at[i]);

            if (best && miss_of(at, best, 0) < fmin(enough, miss_of(at, base, 0)))
                insert(at, &found, best);
        }
        if (!found.count || miss_of(at, found.at[0], 0) == 0 ||
            miss_of(at, found.at[0], 0) > (1 - worth_keeping) * miss_of(at, base, 0))
            break;
        base = found.at[0];
    }
    return found;
}
