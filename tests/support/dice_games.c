#include "support/dice_games.h"

#include "core/pool.h"

#include <string.h>

enum { GIANT, TEAMS, LOCK, BROKEN };

static const eh_setting settings[] = {
    {"giant", EH_WHOLE, "0", 0, 10, NULL, "What the giant adds to a die of ten sides."},
    {"teams", EH_SWITCH, "false", 0, 0, NULL, "Odd seats play against even ones."},
    {"lock", EH_WHOLE, "1", 1, 8, NULL, "Together: rounds in which every choice must be right."},
    {"broken", EH_WHOLE, "0", 0, 2, NULL, "Together: 1 for a lone winner, 2 for an unknown loss."},
};
static const char *const roles[] = {"giant", "elf", "witch", "troll", "e", "f", "g", "h",
                                    "i",     "j",   "k",     "l",     "m", "n", "o", "p"};
static const char *const losses[] = {"alarm", "storm"};

typedef struct {
    int32_t scores[EH_MAX_PLAYERS];
    int turns, wrong, storm;
} position;

static int rule(const eh_context *context, int which)
{
    return ((const int *)context->rules)[which];
}

static bool prepare(const eh_setup *setup, void *rules, eh_shape *shape, eh_error *error)
{
    (void)error;
    for (int i = 0; i < EH_COUNT(settings); i++)
        ((int *)rules)[i] = setup->rules[i].whole;
    *shape = (eh_shape){.state_size = sizeof(position), .max_actions = 2, .step_cost = 20};
    return true;
}

static void start(eh_context *context, void *state, eh_rng *chance)
{
    position *at = state;

    *at = (position){.storm = eh_rng_below(chance, 4) == 0};
    for (int seat = 0; seat < context->players; seat++)
        at->scores[seat] =
            eh_rng_below(chance, 10) + (context->roles[seat] == 0) * rule(context, GIANT);
}

static int turns(eh_context *context, const void *state)
{
    (void)context;
    return ((const position *)state)->turns;
}

static int mover(eh_context *context, const void *state)
{
    int turn = turns(context, state);

    return turn == rule(context, LOCK) * context->players ? EH_OVER : turn % context->players;
}

static int actions(eh_context *context, const void *state, eh_action *list)
{
    (void)context;
    (void)state;
    list[0] = 0;
    list[1] = 1;
    return 2;
}

/* By turns, so that no way of breaking ties is always right. */
static int is_wrong(const position *at, eh_action action)
{
    return (int)action != at->turns % 2;
}

static void apply(eh_context *context, void *state, eh_action action, eh_rng *chance)
{
    position *at = state;

    (void)context;
    (void)chance;
    at->wrong += is_wrong(at, action);
    at->turns++;
}

/* The wrong action takes a point for oneself, and two from the next seat. */
void dice_snatch(eh_context *context, void *state, eh_action action, eh_rng *chance)
{
    position *at = state;

    at->scores[at->turns % context->players] += is_wrong(at, action);
    at->scores[(at->turns + 1) % context->players] -= 2 * is_wrong(at, action);
    apply(context, state, action, chance);
}

static void scores(eh_context *context, const void *state, int32_t *points)
{
    memcpy(points, ((const position *)state)->scores, (size_t)context->players * sizeof *points);
}

static void highest_wins(eh_context *context, const void *state, eh_outcome *end)
{
    const position *at = state;
    int best = 0;
    unsigned winners = 0;

    for (int seat = 0; seat < context->players; seat++)
        best = EH_MAX(best, at->scores[seat]);
    for (int seat = 0; seat < context->players; seat++) {
        winners |= (unsigned)(at->scores[seat] == best) << seat;
        end->share[seat] = seat % 2 == at->scores[0] % 2 ? EH_WIN : 0;
    }
    if (!rule(context, TEAMS))
        eh_outcome_share(end, context->players, winners);
}

static void all_or_none(eh_context *context, const void *state, eh_outcome *end)
{
    const position *at = state;

    for (int seat = 0; seat < (rule(context, BROKEN) == 1 ? 1 : context->players); seat++)
        end->share[seat] = at->storm || at->wrong ? 0 : EH_WIN;
    end->loss = at->storm + (rule(context, BROKEN) == 2);
}

static void action_text(eh_context *context, const void *state, eh_action action, eh_text *text)
{
    (void)context;
    (void)state;
    eh_text_add(text, "%u", action);
}

static void position_text(eh_context *context, const void *state, int viewer, eh_text *text)
{
    (void)viewer;
    eh_text_add(text, "Turn %d\n", turns(context, state));
}

#define DICE_GAME                                                                                  \
    .title = "Dice", .max_players = 4, .usual_players = 2, .rules = settings,                      \
    .rule_count = EH_COUNT(settings), .rules_size = EH_COUNT(settings) * sizeof(int),              \
    .prepare = prepare, .start = start, .mover = mover, .actions = actions, .turns = turns,        \
    .scores = scores, .action_text = action_text, .position_text = position_text, .roles = roles

const eh_game dice_duel = {DICE_GAME,       .name = "duel", .min_players = 2,
                           .role_count = 4, .apply = apply, .outcome = highest_wins};
const eh_game dice_heist = {DICE_GAME,           .name = "heist",  .min_players = 1,
                            .role_count = 3,     .apply = apply,   .outcome = all_or_none,
                            .cooperative = true, .losses = losses, .loss_count = 2};
