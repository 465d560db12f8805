#include "studies/tune/even.h"

#include "core/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 6, LOOKS_FOR_STEPS = 12 };

/* The usual margin, as a part of the average card's power. */
static const double margin_part = 0.4;
/* As parts of the margin: how far out a card may be left, and what a change must gain. */
static const double leeway = 0.8;
static const double price_of_change = 0.35;

typedef struct {
    int axis, pick, part;
    double need; /* how far its card is out */
} move;

typedef struct {
    eh_race *race;
    eh_keeper *keeper;
    eh_held_cards *held;
    eh_pool *pool;
    eh_goal *goal;
    uint64_t games; /* of a look */
    int *part_of;   /* for each axis: its card's place in the goal, or -1 if it is not walked */
    double *slopes; /* for each axis: power for a unit of its amount */
    int *picks;
    int *walls;  /* for each axis: 0, or how many picks from home its card drops out of play */
    bool walled; /* in the latest step */
    eh_error *error;
} walk;

static bool opens_column(const eh_space *space, int axis)
{
    int column = space->dimensions[axis].knob.column;

    for (int earlier = 0; earlier < axis; earlier++)
        if (space->dimensions[earlier].knob.column == column)
            return false;
    return column >= 0;
}

int eh_even_looks(const eh_space *space)
{
    int looks = LOOKS_FOR_STEPS;

    for (int axis = 0; axis < space->axes.count; axis++)
        looks += 4 * opens_column(space, axis);
    return looks;
}

static const eh_estimate *parts_of(const walk *at, const eh_candidate *deck)
{
    return deck->readings[at->goal - at->race->goals.at].parts;
}

/* *deck is NULL if those cards cannot be played, or the budget is spent. */
static bool look(walk *at, const int *picks, eh_candidate **deck)
{
    eh_race *race = at->race;
    eh_candidate *candidate = eh_race_enter(race, picks);

    *deck = NULL;
    if (!candidate->games && race->spent + at->games * (uint64_t)race->cost > race->budget) {
        race->ran_out = true;
        return true;
    }
    if (!eh_race_play(race, (eh_candidates){&candidate, 1, 1}, at->games, at->error))
        return false;
    *deck = eh_has_played(candidate) && !race->study->interrupted ? candidate : NULL;
    return true;
}

/* Takes the slopes of the axes on which two decks differ, where the games show one. */
static void learn(walk *at, const eh_candidate *one, const eh_candidate *other)
{
    for (int axis = 0; axis < at->race->space.axes.count; axis++) {
        if (at->part_of[axis] < 0 || one->picks[axis] == other->picks[axis])
            continue;

        const eh_choice *choices = at->race->space.dimensions[axis].choices;
        eh_estimate a = parts_of(at, one)[at->part_of[axis]];
        eh_estimate b = parts_of(at, other)[at->part_of[axis]];
        double run = choices[one->picks[axis]].amount - choices[other->picks[axis]].amount;
        double noise = sqrt(a.se * a.se + b.se * b.se);
        double slope = run != 0 ? (a.mean - b.mean) / run : 0;
        double *known = &at->slopes[axis];

        if (*known == 0 && fabs(a.mean - b.mean) > 1.5 * noise)
            *known = slope;
        else if (fabs(*known * run) > 2 * noise || fabs(a.mean - b.mean) > 3 * noise)
            *known = slope / *known > 0.3 ? slope : 0.3 * *known;
    }
}

static bool has_slope(const walk *at, int part)
{
    for (int axis = 0; axis < at->race->space.axes.count; axis++)
        if (at->part_of[axis] == part && at->slopes[axis] != 0)
            return true;
    return false;
}

/* Two decks, in which every other card has more in the column and the rest have less. Given the
 * `first` deck, it takes only the cards that are out there and have shown no slope, to their ends.
 */
static bool screen(walk *at, int column, const eh_candidate *first)
{
    const eh_space *space = &at->race->space;
    eh_candidate *decks[2];

    for (int side = 0; side < 2; side++) {
        int *picks = eh_point_copy(at->pool, space, space->home);

        for (int axis = 0, turn = side; axis < space->axes.count; axis++) {
            const eh_dimension *dimension = &space->dimensions[axis];

            if (at->part_of[axis] < 0 || dimension->knob.column != column)
                continue;
            if (!first)
                picks[axis] = eh_far_pick(space, axis, picks[axis], turn++ % 2 ? 1 : -1);
            else if (!has_slope(at, at->part_of[axis]) &&
                     fabs(parts_of(at, first)[at->part_of[axis]].mean) > at->goal->margin)
                picks[axis] = turn++ % 2 ? dimension->count - 1 : 0;
        }
        if (!look(at, picks, &decks[side]))
            return false;
    }
    if (decks[0] && decks[1])
        learn(at, decks[0], decks[1]);
    return true;
}

/* The change to one of the card's numbers that brings it nearest, if any is worth its price. */
static move best_move(const walk *at, int part, double out)
{
    const eh_space *space = &at->race->space;
    double price = price_of_change * at->goal->margin;
    move best = {.axis = -1, .part = part, .need = fabs(out)};
    double most = 0.1 * at->goal->margin;

    for (int axis = 0; axis < space->axes.count; axis++) {
        const eh_dimension *dimension = &space->dimensions[axis];
        const eh_choice *now = &dimension->choices[at->picks[axis]];

        for (int pick = 0; at->part_of[axis] == part && pick < dimension->count; pick++) {
            const eh_choice *choice = &dimension->choices[pick];
            double after = out + at->slopes[axis] * (choice->amount - now->amount);
            double gain =
                fabs(out) - fabs(after) -
                price * (choice->changed - now->changed + (choice->distance - now->distance) / 2);

            int wall = at->walls[axis];

            if (gain > most && !(wall && (pick - space->home[axis]) / wall >= 1)) {
                most = gain;
                best.axis = axis;
                best.pick = pick;
            }
        }
    }
    return best;
}

static bool is_changed(const walk *at, int part)
{
    for (int axis = 0; axis < at->race->space.axes.count; axis++)
        if (at->part_of[axis] == part && at->picks[axis] != at->race->space.home[axis])
            return true;
    return false;
}

static double mean_of_rest(const eh_estimate *parts, const bool *moving, int count)
{
    double sum = 0;
    int rest = 0;

    for (int part = 0; part < count; part++) {
        sum += moving[part] ? 0 : parts[part].mean;
        rest += !moving[part];
    }
    return rest ? sum / rest : 0;
}

static bool is_held(const walk *at, int part)
{
    return eh_find_exact(EH_NAMES(at->held->at, at->held->count), at->goal->cards.at[part], 0) >= 0;
}

/* Marks the fewest cards that must move, the worst first, and returns the level of the others. */
static double pick_movers(const walk *at, const eh_estimate *parts, bool *moving)
{
    int count = at->goal->cards.count;

    for (int part = 0; part < count; part++)
        moving[part] = is_changed(at, part);
    for (;;) {
        double level = mean_of_rest(parts, moving, count);
        double most = leeway * at->goal->margin;
        int worst = -1;

        for (int part = 0; part < count; part++) {
            double out = parts[part].mean - level;

            if (!moving[part] && fabs(out) > fmax(most, 2 * parts[part].se) &&
                best_move(at, part, out).axis >= 0) {
                most = fabs(out);
                worst = part;
            }
        }
        if (worst < 0)
            return level;
        moving[worst] = true;
    }
}

static int neediest_first(const void *first, const void *second)
{
    const move *a = first;
    const move *b = second;

    return a->need != b->need ? (a->need > b->need ? -1 : 1) : a->axis - b->axis;
}

/* Makes those of the moves that leave the game as it was. One that does not is tried at half its
 * length. It is tried again at the next step, since other moves may have made room for it. */
static bool make_moves(walk *at, move *moves, int count)
{
    uint64_t games = EH_MIN(2 * at->games, at->race->most_games);

    at->held->count = 0;
    at->walled = false;
    for (int first = 0, size = count; first < count && !at->race->ran_out;) {
        int *picks = eh_point_copy(at->pool, &at->race->space, at->picks);
        const char *upset = NULL;
        move *next = &moves[first];

        size = EH_MIN(size, count - first);
        for (int i = 0; i < size; i++)
            picks[next[i].axis] = next[i].pick;
        if (!eh_keeper_check(at->keeper, picks, games, &upset, at->error))
            return false;
        if (!upset && !at->race->ran_out) {
            at->picks = picks;
            first += size;
        } else if (size > 1 || !upset) {
            size /= 2;
        } else {
            if (!is_held(at, next->part))
                EH_PUSH(at->pool, *at->held, (eh_held_card){at->goal->cards.at[next->part], upset});
            if (strcmp(upset, EH_DROPS_A_CARD) == 0) {
                at->walls[next->axis] = next->pick - at->race->space.home[next->axis];
                at->walled = true;
            }
            next->pick = at->picks[next->axis] + (next->pick - at->picks[next->axis]) / 2;
            first += next->pick == at->picks[next->axis];
        }
    }
    return true;
}

static bool step(walk *at, const eh_candidate *deck)
{
    const eh_estimate *parts = parts_of(at, deck);
    int count = at->goal->cards.count;
    bool *moving = EH_NEW(at->pool, bool, count);
    move *moves = EH_NEW(at->pool, move, count);
    double level = pick_movers(at, parts, moving);
    int made = 0;

    for (int part = 0; part < count; part++) {
        double out = parts[part].mean - level;

        moves[made] = best_move(at, part, out);
        made += moving[part] && moves[made].axis >= 0 && fabs(out) > parts[part].se;
    }
    qsort(moves, (size_t)made, sizeof *moves, neediest_first);
    return make_moves(at, moves, made);
}

static void set_margin(walk *at, const eh_candidate *deck)
{
    double level = deck->readings[at->goal - at->race->goals.at].level;

    if (!eh_margin_given(at->race->study->plan, EH_EVEN_CARDS))
        eh_set_margin(at->goal,
                      fmax(EH_SHARE_MARGIN, round(200 * margin_part * fabs(level)) / 200));
    for (int part = 0; part < at->goal->cards.count; part++)
        at->race->ran_out |= 2 * parts_of(at, deck)[part].se > at->goal->margin;
}

/* The decks on the way race each other, and the last with each value of the keys not walked. */
static bool finish(walk *at, eh_candidates path)
{
    eh_race *race = at->race;
    const eh_candidate *last = path.at[path.count - 1];

    for (int axis = 0; axis < race->space.axes.count; axis++) {
        int *picks = eh_point_copy(at->pool, &race->space, last->picks);

        for (picks[axis] = 0;
             at->part_of[axis] < 0 && picks[axis] < race->space.dimensions[axis].count &&
             race->all.count < EH_MOST_CANDIDATES;
             picks[axis]++)
            if (picks[axis] != last->picks[axis])
                EH_PUSH(at->pool, path, eh_race_enter(race, picks));
    }
    return eh_race_run(race, path, race->budget - race->spent, at->error);
}

static bool walk_from(walk *at, eh_candidate *deck)
{
    const eh_space *space = &at->race->space;
    eh_candidates path = {0};
    bool noisy = at->race->ran_out;

    at->race->ran_out = false;
    EH_PUSH(at->pool, path, deck);
    for (int pass = 0; pass < 2; pass++)
        for (int axis = 0; axis < space->axes.count; axis++)
            if (opens_column(space, axis) &&
                !screen(at, space->dimensions[axis].knob.column, pass ? deck : NULL))
                return false;
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        eh_candidate *next = NULL;
        bool again = false;

        if (!step(at, deck) || !look(at, at->picks, &next))
            return false;
        EH_EACH (earlier, path)
            again |= *earlier == next;
        if (next == deck && at->walled)
            continue;
        if (!next || again)
            break;
        learn(at, deck, next);
        EH_PUSH(at->pool, path, deck = next);
    }
    at->race->ran_out |= noisy && !at->held->count;
    return finish(at, path);
}

bool eh_even_out(eh_race *race, eh_keeper *keeper, eh_held_cards *held, eh_error *error)
{
    eh_pool *pool = race->study->pool;
    const eh_space *space = &race->space;
    uint64_t games = race->budget / (uint64_t)race->cost / (uint64_t)eh_even_looks(space);
    walk at = {race,
               keeper,
               held,
               pool,
               eh_even_goal(race->goals),
               EH_MIN(EH_MAX(1, games / EH_FIRST_LAP) * EH_FIRST_LAP, race->most_games),
               EH_NEW(pool, int, space->axes.count),
               EH_NEW(pool, double, space->axes.count),
               space->home,
               EH_NEW(pool, int, space->axes.count),
               false,
               error};
    eh_candidate *deck = NULL;

    if (!look(&at, at.picks, &deck))
        return false;
    if (!deck)
        return race->study->interrupted || eh_search(race, error);
    for (int axis = 0; axis < space->axes.count; axis++) {
        const eh_dimension *dimension = &space->dimensions[axis];
        const eh_strings cards = at.goal->cards;

        at.part_of[axis] =
            dimension->knob.card < 0 || !(dimension->ordered || dimension->count == 2)
                ? -1
                : eh_find_exact(EH_NAMES(cards.at, cards.count),
                                deck->job.cells.at[0]->deck.names[dimension->knob.card], 0);
    }
    set_margin(&at, deck);
    return walk_from(&at, deck);
}
