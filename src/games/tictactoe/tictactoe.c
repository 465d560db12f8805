/* Tic-tac-toe in words, and its table of functions. */
#include "core/pool.h"
#include "games/tictactoe/play.h"

static bool prepare(const eh_setup *setup, void *memory, eh_shape *shape, eh_error *error)
{
    /* An octal digit is a row. */
    static const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    tictactoe_rules *rules = memory;

    (void)setup;
    (void)error;
    for (unsigned marks = 0; marks <= TICTACTOE_GRID; marks++)
        for (int line = 0; line < EH_COUNT(lines); line++)
            rules->has_line[marks] |= (marks & lines[line]) == lines[line];
    *shape = (eh_shape){
        .state_size = sizeof(tictactoe_state),
        .max_actions = TICTACTOE_SQUARES,
        .maps = {{"opening", "Win share of seat 1 by its opening square", 3, 3}},
    };
    return true;
}

static uint32_t marks_of(const tictactoe_state *state, int seat)
{
    return state->turns % 2 != seat ? state->latest : TICTACTOE_GRID ^ state->empty ^ state->latest;
}

static void action_text(eh_context *context, const void *state, eh_action square, eh_text *text)
{
    (void)context;
    (void)state;
    eh_text_add(text, "mark %c%d", 'a' + (int)square % 3, 1 + (int)square / 3);
}

static void position_text(eh_context *context, const void *state, int viewer, eh_text *text)
{
    (void)context;
    (void)viewer;
    eh_text_add(text, "Seat 1 is X, seat 2 is O\n   a b c");
    for (int square = 0; square < TICTACTOE_SQUARES; square++) {
        uint32_t cross = marks_of(state, 0) >> square & 1;
        uint32_t nought = marks_of(state, 1) >> square & 1;

        if (square % 3 == 0)
            eh_text_add(text, "\n%2d", 1 + square / 3);
        eh_text_add(text, " %c", ".XO"[cross + 2 * nought]);
    }
    eh_text_add(text, "\n");
}

static bool verify(eh_context *context, const void *memory, eh_error *error)
{
    const tictactoe_state *state = memory;

    (void)context;
    for (int seat = 0; seat < 2; seat++)
        if (eh_count_bits(marks_of(state, seat)) != (state->turns + 1 - seat) / 2)
            return EH_FAIL(error, "seat %d does not have one mark for each of its turns", seat + 1);
    return true;
}

static eh_feature with_square(eh_features *features, eh_feature name, int square)
{
    return eh_feature_word(features, name,
                           (char[]){(char)('a' + square % 3), (char)('1' + square / 3), '\0'});
}

static void observe(eh_context *context, const void *memory, const eh_action *actions, int count,
                    eh_features *features)
{
    const tictactoe_rules *rules = context->rules;
    const tictactoe_state *state = memory;

    for (int seat = 0; seat < 2; seat++)
        EH_EACH_BIT (square, marks_of(state, seat))
            eh_feature_add(features,
                           with_square(features, eh_feature_seat(features, 0, seat), square), 1);
    for (int i = 0; i < count; i++) {
        eh_feature_action(
            features, with_square(features, eh_feature_word(features, 0, "mark"), (int)actions[i]));
        for (int seat = 0; seat < 2; seat++)
            eh_feature_put(features, eh_feature_seat(features, 0, seat), "line",
                           rules->has_line[marks_of(state, seat) | 1U << actions[i]]);
    }
}

const eh_game eh_tictactoe = {
    .name = "tictactoe",
    .title = "Tic-tac-toe",
    .summary = "Take turns to mark a 3 x 3 grid; three in a line wins.",
    .credit = "Traditional.",
    .min_players = 2,
    .max_players = 2,
    .usual_players = 2,
    .rules_size = sizeof(tictactoe_rules),
    .prepare = prepare,
    .start = tictactoe_start,
    .mover = tictactoe_mover,
    .actions = tictactoe_actions,
    .apply = tictactoe_apply,
    .turns = tictactoe_turns,
    .scores = tictactoe_scores,
    .outcome = tictactoe_outcome,
    .action_text = action_text,
    .position_text = position_text,
    .verify = verify,
    .observe = observe,
};
