/* The rule switch of Pig, the game in words, and its table of functions. */
#include "core/pool.h"
#include "games/pig/play.h"

enum { GOAL };

static const eh_setting switches[] = {
    [GOAL] = {"goal", EH_WHOLE, "100", 1, 1000, NULL, "The first to bank this many points wins."},
};

static bool prepare(const eh_setup *setup, void *rules, eh_shape *shape, eh_error *error)
{
    (void)error;
    *(pig_rules *)rules = (pig_rules){.goal = setup->rules[GOAL].whole};
    *shape = (eh_shape){.state_size = sizeof(pig_state), .max_actions = PIG_ACTIONS};
    return true;
}

static void action_text(eh_context *context, const void *state, eh_action action, eh_text *text)
{
    (void)context;
    (void)state;
    eh_text_add(text, "%s", action == PIG_ROLL ? "roll" : "hold");
}

static void position_text(eh_context *context, const void *memory, int viewer, eh_text *text)
{
    const pig_rules *rules = context->rules;
    const pig_state *state = memory;

    (void)viewer;
    eh_text_add(text, "Banked, of %d:", rules->goal);
    for (int seat = 0; seat < context->players; seat++)
        eh_text_add(text, "%s seat %d has %d", seat ? "," : "", seat + 1, state->banked[seat]);
    eh_text_add(text, "\nAt stake: %d\n", state->stake);
}

/* A rough guide: a seat's odds fall with the fourth power of the points that it still needs, plus
 * an allowance for one lucky turn. The mover is credited with the stake. */
static void value(eh_context *context, const void *memory, double *values)
{
    const pig_rules *rules = context->rules;
    const pig_state *state = memory;
    double total = 0;

    for (int seat = 0; seat < context->players; seat++) {
        int points = state->banked[seat] + (seat == state->mover ? state->stake : 0);
        double distance = 40 + EH_MAX(rules->goal - points, 0);

        values[seat] = 1 / (distance * distance * distance * distance);
        total += values[seat];
    }
    for (int seat = 0; seat < context->players; seat++)
        values[seat] /= total;
}

static eh_action policy(eh_context *context, const void *state, eh_rng *rng)
{
    (void)rng;
    return pig_hold_at_20(context->rules, state);
}

static bool verify(eh_context *context, const void *memory, eh_error *error)
{
    const pig_rules *rules = context->rules;
    const pig_state *state = memory;

    if (state->stake < 0 || state->stake == 1)
        return EH_FAIL(error, "no rolls give a stake of %d", state->stake);
    for (int seat = 0; seat < context->players; seat++)
        if ((state->banked[seat] >= rules->goal) != (state->winners >> seat & 1))
            return EH_FAIL(error, "seat %d must win exactly when it banks the goal", seat + 1);
    return true;
}

static void observe(eh_context *context, const void *memory, const eh_action *actions, int count,
                    eh_features *features)
{
    const pig_rules *rules = context->rules;
    const pig_state *state = memory;

    for (int seat = 0; seat < context->players; seat++)
        eh_feature_put(features, eh_feature_seat(features, 0, seat), "points to go",
                       rules->goal - state->banked[seat]);
    eh_feature_put(features, 0, "stake", state->stake);
    for (int i = 0; i < count; i++)
        eh_feature_action(features,
                          eh_feature_word(features, 0, actions[i] == PIG_ROLL ? "roll" : "hold"));
}

const eh_game eh_pig = {
    .name = "pig",
    .title = "Pig",
    .summary = "Roll a die for points and bank them before a 1 takes them away.",
    .credit = "Traditional; described by John Scarne, 1945.",
    .min_players = 2,
    .max_players = EH_MAX_PLAYERS,
    .usual_players = 2,
    .score_label = "Points",
    .rules = switches,
    .rule_count = EH_COUNT(switches),
    .rules_size = sizeof(pig_rules),
    .prepare = prepare,
    .start = pig_start,
    .mover = pig_mover,
    .actions = pig_actions,
    .apply = pig_apply,
    .turns = pig_turns,
    .scores = pig_scores,
    .outcome = pig_outcome,
    .action_text = action_text,
    .position_text = position_text,
    .value = value,
    .policy = policy,
    .verify = verify,
    .observe = observe,
};
