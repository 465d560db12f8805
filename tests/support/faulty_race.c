#include "support/faulty_race.h"

#include "core/pool.h"

#include <string.h>

enum {
    HEAD_START,
    SKILL,
    IDLE,
    STALL,
    JACKPOT,
    TOGETHER,
    LAST_WAITS,
    SLOW,
    MOST_PLAYERS,
    ONE_WAY,
    TRAP,
    GAMBIT
};
enum { ROUNDS = 8, DIE = 100 };

static const eh_setting settings[] = {
    {"head_start", EH_WHOLE, "0", 0, 1000, NULL, "Seat 1's points at the start."},
    {"skill", EH_WHOLE, "40", 0, 1000, NULL, "What the better of the two actions adds."},
    {"idle", EH_WHOLE, "0", 0, ROUNDS, NULL, "Rounds with only one action."},
    {"stall", EH_WHOLE, "0", 0, 100, NULL, "Games in a hundred that do not finish."},
    {"jackpot", EH_WHOLE, "1", 1, 1000, NULL, "What the first round's die counts for."},
    {"together", EH_SWITCH, "false", 0, 0, NULL, "All win if they average 600 points."},
    {"last_waits", EH_SWITCH, "false", 0, 0, NULL, "The last seat never moves."},
    {"slow", EH_WHOLE, "3000", 0, 1e6, NULL, "The cost of a step."},
    {"most_players", EH_WHOLE, "3", 1, 3, NULL, "More are refused."},
    {"one_way", EH_SWITCH, "false", 0, 0, NULL, "Right is the better action in every round."},
    {"trap", EH_SWITCH, "false", 0, 0, NULL, "There is a third action, which costs 50 points."},
    {"gambit", EH_WHOLE, "0", 0, 1000, NULL, "What seat 2's worse first action adds at the end."},
};

typedef struct {
    int32_t scores[3];
    int turns, stalled, promised;
} race;

static int rule(const eh_context *context, int which)
{
    return ((const int *)context->rules)[which];
}

static int movers(const eh_context *context)
{
    return context->players - rule(context, LAST_WAITS);
}

static bool prepare(const eh_setup *setup, void *rules, eh_shape *shape, eh_error *error)
{
    for (int i = 0; i < EH_COUNT(settings); i++)
        ((int *)rules)[i] = setup->rules[i].whole;
    *shape = (eh_shape){
        .state_size = sizeof(race), .max_actions = 3, .step_cost = setup->rules[SLOW].whole};
    return setup->players <= setup->rules[MOST_PLAYERS].whole || EH_REFUSE(error, "too crowded");
}

static void start(eh_context *context, void *state, eh_rng *chance)
{
    *(race *)state = (race){.scores = {rule(context, HEAD_START)},
                            .stalled = eh_rng_below(chance, 100) < rule(context, STALL)};
}

static int turns(eh_context *context, const void *state)
{
    (void)context;
    return ((const race *)state)->turns;
}

static int mover(eh_context *context, const void *state)
{
    int turn = turns(context, state);

    return turn == ROUNDS * movers(context) ? EH_OVER : turn % movers(context);
}

static int actions(eh_context *context, const void *state, eh_action *list)
{
    list[0] = 0;
    list[1] = 1;
    list[2] = 2;
    return turns(context, state) / movers(context) < rule(context, IDLE) ? 1
                                                                         : 2 + rule(context, TRAP);
}

static void action_text(eh_context *context, const void *state, eh_action action, eh_text *text)
{
    (void)context;
    (void)state;
    eh_text_add(text, "%s", (const char *[]){"left", "right", "rest"}[action]);
}

static void apply(eh_context *context, void *state, eh_action action, eh_rng *chance)
{
    race *at = state;
    int worth = at->turns < movers(context) ? rule(context, JACKPOT) : 1;
    bool better = (int)action == (rule(context, ONE_WAY) || at->turns / movers(context) % 2);

    at->scores[mover(context, at)] +=
        worth * eh_rng_below(chance, DIE) + better * rule(context, SKILL) - (action == 2 ? 50 : 0);
    at->promised += at->turns == 1 && !better ? rule(context, GAMBIT) : 0;
    at->turns++;
    at->scores[1] += mover(context, at) == EH_OVER ? at->promised : 0;
}

static void scores(eh_context *context, const void *state, int32_t *points)
{
    memcpy(points, ((const race *)state)->scores, (size_t)context->players * sizeof *points);
}

static void finish(eh_context *context, const void *state, eh_outcome *end)
{
    const race *at = state;
    int best = EH_MAX(at->scores[0], EH_MAX(at->scores[1], at->scores[2]));
    int total = at->scores[0] + at->scores[1] + at->scores[2];
    unsigned winners = 0;

    end->unfinished = at->stalled;
    if (at->stalled)
        return;
    for (int seat = 0; seat < context->players; seat++) {
        winners |= (unsigned)(at->scores[seat] == best) << seat;
        end->share[seat] = total >= 600 * context->players ? EH_WIN : 0;
    }
    if (!rule(context, TOGETHER) && context->players > 1)
        eh_outcome_share(end, context->players, winners);
}

const eh_game faulty_race = {.name = "race",
                             .title = "Race",
                             .min_players = 1,
                             .max_players = 3,
                             .usual_players = 2,
                             .rules = settings,
                             .rule_count = EH_COUNT(settings),
                             .rules_size = EH_COUNT(settings) * sizeof(int),
                             .prepare = prepare,
                             .start = start,
                             .mover = mover,
                             .actions = actions,
                             .action_text = action_text,
                             .apply = apply,
                             .turns = turns,
                             .scores = scores,
                             .outcome = finish};
