/* The rule switches of Connect Four, the game in words, and its table of functions. */
#include "core/pool.h"
#include "games/connect4/play.h"

enum { WIDTH, HEIGHT };

static const eh_setting switches[] = {
    [WIDTH] = {"width", EH_WHOLE, "7", 4, 12, NULL, "Columns; width x (height + 1) is at most 64."},
    [HEIGHT] = {"height", EH_WHOLE, "6", 4, 15, NULL, "Rows."},
};

static bool prepare(const eh_setup *setup, void *memory, eh_shape *shape, eh_error *error)
{
    connect4_rules *rules = memory;
    int width = setup->rules[WIDTH].whole;
    int height = setup->rules[HEIGHT].whole;

    if (width * (height + 1) > 64)
        return EH_REFUSE(error, "a %d x %d grid is too large: with width=%d, height is at most %d",
                         width, height, width, 64 / width - 1);
    rules->width = width;
    rules->height = height;
    for (int x = 0; x < width; x++)
        rules->bottom |= eh_bit(x * (height + 1));
    rules->grid = rules->bottom * (eh_bit(height) - 1);
    *shape = (eh_shape){
        .state_size = sizeof(connect4_state),
        .max_actions = width,
        .maps = {{"opening", "Win share of seat 1 by its opening column", width, 1}},
    };
    return true;
}

static connect4_board discs_of(const connect4_state *state, int seat)
{
    return state->turns % 2 != seat ? state->latest : state->filled ^ state->latest;
}

static void action_text(eh_context *context, const void *state, eh_action square, eh_text *text)
{
    const connect4_rules *rules = context->rules;

    (void)state;
    eh_text_add(text, "drop %c", 'a' + (int)square / (rules->height + 1));
}

static void position_text(eh_context *context, const void *state, int viewer, eh_text *text)
{
    const connect4_rules *rules = context->rules;

    (void)viewer;
    eh_text_add(text, "Seat 1 is X, seat 2 is O\n");
    for (int x = 0; x < rules->width; x++)
        eh_text_add(text, " %c", 'a' + x);
    for (int y = rules->height - 1; y >= 0; y--) {
        eh_text_add(text, "\n");
        for (int x = 0; x < rules->width; x++) {
            int square = x * (rules->height + 1) + y;
            uint64_t cross = discs_of(state, 0) >> square & 1;
            uint64_t nought = discs_of(state, 1) >> square & 1;

            eh_text_add(text, " %c", ".XO"[cross + 2 * nought]);
        }
    }
    eh_text_add(text, "\n");
}

static bool verify(eh_context *context, const void *memory, eh_error *error)
{
    const connect4_rules *rules = context->rules;
    const connect4_state *state = memory;

    if (state->filled & ~(rules->grid & (state->filled << 1 | rules->bottom)))
        return EH_FAIL(error, "a disc is off the grid or rests on nothing");
    for (int seat = 0; seat < 2; seat++)
        if (eh_count_bits(discs_of(state, seat)) != (state->turns + 1 - seat) / 2)
            return EH_FAIL(error, "seat %d does not have one disc for each of its turns", seat + 1);
    return true;
}

const eh_game eh_connect4 = {
    .name = "connect4",
    .title = "Connect Four",
    .summary = "Take turns to drop discs into columns; four in a line wins.",
    .credit = "Designed by Howard Wexler and Ned Strongin, 1974.",
    .min_players = 2,
    .max_players = 2,
    .usual_players = 2,
    .rules = switches,
    .rule_count = EH_COUNT(switches),
    .rules_size = sizeof(connect4_rules),
    .prepare = prepare,
    .start = connect4_start,
    .mover = connect4_mover,
    .actions = connect4_actions,
    .apply = connect4_apply,
    .turns = connect4_turns,
    .scores = connect4_scores,
    .outcome = connect4_outcome,
    .action_text = action_text,
    .position_text = position_text,
    .verify = verify,
    .observe = connect4_observe,
};
