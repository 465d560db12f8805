/* A game in C. Each player in turn rolls a die as often as they dare. The highest total wins, but
 * one above the target counts for nothing. How much is it worth to go last?
 *
 *     cc -O2 -shared $(pkg-config --cflags evenhand-plugin) twentyone.c -o twentyone.so
 *     evenhand run twentyone.so --agents mcts */
#include <evenhand/plugin.h>

enum { STAND, ROLL, ACTIONS };
enum { TARGET, RULES };
enum { BUSTS, METRICS };

static const eh_setting switches[RULES] = {
    [TARGET] = {"target", EH_WHOLE, "21", 2, 100, NULL, "The highest total that counts."},
};

static const eh_metric metrics[METRICS] = {
    [BUSTS] = {.name = "busts", .label = "Players who went bust"},
};

/* What stays the same through all games. */
typedef struct {
    int target;
} rule_book;

/* A position. It has no pointers, since the engine copies it byte by byte. */
typedef struct {
    int32_t totals[EH_MAX_PLAYERS];
    int32_t seat;
} position;

static bool prepare(const eh_setup *setup, void *rules, eh_shape *shape, eh_error *error)
{
    (void)error;
    *(rule_book *)rules = (rule_book){.target = setup->rules[TARGET].whole};
    shape->state_size = sizeof(position);
    shape->max_actions = ACTIONS;
    return true;
}

static void start(eh_context *context, void *state, eh_rng *chance)
{
    (void)context, (void)chance;
    *(position *)state = (position){0};
}

static int mover(eh_context *context, const void *state)
{
    const position *now = state;

    return now->seat < context->players ? now->seat : EH_OVER;
}

static int actions(eh_context *context, const void *state, eh_action *legal)
{
    (void)context, (void)state;
    legal[0] = STAND;
    legal[1] = ROLL;
    return ACTIONS;
}

static void apply(eh_context *context, void *state, eh_action action, eh_rng *chance)
{
    const rule_book *rules = context->rules;
    position *now = state;

    if (action == ROLL) {
        int die = 1 + eh_rng_below(chance, 6);

        EH_TELL(context->notes, "rolls a %d", die);
        now->totals[now->seat] += die;
        if (now->totals[now->seat] <= rules->target)
            return;
        EH_TELL(context->notes, "goes bust");
        eh_note_add(context->notes, BUSTS, 1);
        now->totals[now->seat] = 0;
    }
    now->seat++;
}

static int turns(eh_context *context, const void *state)
{
    (void)context;
    return ((const position *)state)->seat;
}

static void scores(eh_context *context, const void *state, int32_t *points)
{
    for (int seat = 0; seat < context->players; seat++)
        points[seat] = ((const position *)state)->totals[seat];
}

static void outcome(eh_context *context, const void *state, eh_outcome *result)
{
    const position *end = state;
    unsigned winners = 0;
    int best = 0;

    for (int seat = 0; seat < context->players; seat++)
        best = end->totals[seat] > best ? end->totals[seat] : best;
    for (int seat = 0; seat < context->players; seat++)
        winners |= (unsigned)(end->totals[seat] == best) << seat;
    eh_outcome_share(result, context->players, winners);
}

static void action_text(eh_context *context, const void *state, eh_action action, eh_text *text)
{
    (void)context, (void)state;
    eh_text_add(text, "%s", action == ROLL ? "roll" : "stand");
}

static void position_text(eh_context *context, const void *state, int viewer, eh_text *text)
{
    (void)viewer; /* nothing is hidden */
    for (int seat = 0; seat < context->players; seat++)
        eh_text_add(text, "Seat %d has %d\n", seat + 1, ((const position *)state)->totals[seat]);
}

static const eh_game twentyone = {
    .name = "twentyone",
    .title = "Twenty-one",
    .summary = "Roll a die to come as near to the target as you dare.",
    .credit = "Traditional.",
    .min_players = 2,
    .max_players = EH_MAX_PLAYERS,
    .usual_players = 2,
    .score_label = "Total",
    .rules = switches,
    .rule_count = RULES,
    .metrics = metrics,
    .metric_count = METRICS,
    .rules_size = sizeof(rule_book),
    .prepare = prepare,
    .start = start,
    .mover = mover,
    .actions = actions,
    .apply = apply,
    .turns = turns,
    .scores = scores,
    .outcome = outcome,
    .action_text = action_text,
    .position_text = position_text,
};

EH_PLUGIN_GAME(&twentyone);
