/* Each check of the conformance suite can fail: a small guessing game is given one flaw at a time.
 */
#include "support/check.h"

#include "engine/conform.h"

#include <evenhand/features.h>

#include <math.h>

static enum flaw {
    NONE,
    FAILS,
    NO_SUCH_MOVER,
    NO_ACTION,
    TOO_MANY_ACTIONS,
    ACTION_TWICE,
    SAME_TEXT,
    NO_TEXT,
    NEVER_ENDS,
    LOSES_THE_COIN,
    WINS_TWICE,
    WINS_UNFINISHED,
    LONE_TIE,
    TURNS_GO_BACK,
    RATE_OF_TWO,
    SQUARE_OFF_THE_MAP,
    STATE_OUTSIDE,
    NOTES_CHANGE_PLAY,
    OWN_DICE,
    PARTIAL_START,
    ILLEGAL_POLICY,
    PEEKING_POLICY,
    VALUE_NOT_A_NUMBER,
    VIEW_SHOWS_SECRET,
    RESAMPLE_LOSES_THE_COIN,
    RESAMPLE_USES_SECRET,
    FEATURE_SHOWS_SECRET,
    AGENT_PEEKS,
    AGENT_REMEMBERS,
    AGENT_WRITES,
    AGENT_OUT_OF_RANGE,
} flaw;

/* Two players take turns to guess which of three cups hides the coin. */
enum { CUPS = 3, TURNS = 8 };

typedef struct {
    int coin, turns, spare;
    int32_t score[2];
} cups;

static int outside;

static bool prepare(const eh_setup *setup, void *rules, eh_shape *shape, eh_error *error)
{
    (void)setup, (void)rules, (void)error;
    *shape = (eh_shape){sizeof(cups), CUPS, .maps = {{"cup", "Cups", CUPS, 1}}};
    return true;
}

static void start(eh_context *context, void *memory, eh_rng *chance)
{
    cups *state = memory;
    int spare = flaw == PARTIAL_START ? state->spare : 0;

    *state = (cups){.coin = eh_rng_below(chance, CUPS), .spare = spare};
    if (flaw == OWN_DICE)
        state->score[0] = outside++;
    if (flaw == STATE_OUTSIDE)
        outside = 0;
    eh_note_set(context->notes, 0, flaw == RATE_OF_TWO ? 2 : 1);
    eh_note_square(context->notes, 0, flaw == SQUARE_OFF_THE_MAP ? CUPS : 0, 0);
}

static int mover(eh_context *context, const void *memory)
{
    const cups *state = memory;

    if (context->error->status || (state->turns == TURNS && flaw != NEVER_ENDS))
        return EH_OVER;
    return state->turns % 2 + (flaw == NO_SUCH_MOVER);
}

static int actions(eh_context *context, const void *state, eh_action *list)
{
    int count = flaw == NO_ACTION ? 0 : CUPS + (flaw == TOO_MANY_ACTIONS);

    (void)context, (void)state;
    for (int cup = 0; cup < count; cup++)
        list[cup] = (eh_action)(flaw == ACTION_TWICE ? cup % 2 : cup);
    return count;
}

static void apply(eh_context *context, void *memory, eh_action action, eh_rng *chance)
{
    cups *state = memory;

    state->score[state->turns++ % 2] += (int)action == state->coin;
    state->score[0] += flaw == NOTES_CHANGE_PLAY && context->notes;
    state->coin = flaw == LOSES_THE_COIN ? CUPS : eh_rng_below(chance, CUPS);
    if (flaw == STATE_OUTSIDE)
        outside++;
    if (flaw == FAILS)
        eh_error_set(context->error, EH_FAILED, "the table fell over");
}

static int turns(eh_context *context, const void *state)
{
    (void)context;
    return ((const cups *)state)->turns % (flaw == TURNS_GO_BACK ? 3 : INT32_MAX);
}

static void scores(eh_context *context, const void *state, int32_t *points)
{
    for (int seat = 0; seat < context->players; seat++)
        points[seat] = ((const cups *)state)->score[seat];
}

static void outcome(eh_context *context, const void *state, eh_outcome *result)
{
    const int32_t *score = ((const cups *)state)->score;

    eh_outcome_share(result, context->players, score[0] > score[1] ? 1 : 2);
    result->share[0] += flaw == WINS_TWICE ? 2 * EH_WIN : 0;
    result->unfinished = flaw == WINS_UNFINISHED;
    if (flaw == LONE_TIE)
        *result = (eh_outcome){.share = {EH_WIN / 2}, .tie = true};
}

static void resample(eh_context *context, void *memory, int seat, eh_rng *rng)
{
    cups *state = memory;
    int from = flaw == RESAMPLE_USES_SECRET ? state->coin : 0;

    (void)context, (void)seat;
    state->coin = flaw == RESAMPLE_LOSES_THE_COIN ? CUPS : (from + eh_rng_below(rng, CUPS)) % CUPS;
}

static void action_text(eh_context *context, const void *state, eh_action action, eh_text *text)
{
    (void)context, (void)state;
    if (flaw != NO_TEXT)
        eh_text_add(text, "cup %u", flaw == SAME_TEXT ? 1 : action + 1);
}

static void position_text(eh_context *context, const void *memory, int viewer, eh_text *text)
{
    const cups *state = memory;

    (void)context;
    eh_text_add(text, "%d to %d, %d", state->score[0], state->score[1], outside);
    if (viewer == EH_SPECTATOR || flaw == VIEW_SHOWS_SECRET)
        eh_text_add(text, ", coin under %d", state->coin);
}

static void value(eh_context *context, const void *state, double *values)
{
    (void)context, (void)state;
    values[0] = 0.5;
    values[1] = flaw == VALUE_NOT_A_NUMBER ? NAN : 0.5;
}

static eh_action policy(eh_context *context, const void *state, eh_rng *rng)
{
    (void)context;
    if (flaw == PEEKING_POLICY)
        return (eh_action)((const cups *)state)->coin;
    return (eh_action)(flaw == ILLEGAL_POLICY ? CUPS : eh_rng_below(rng, 2));
}

static void observe(eh_context *context, const void *memory, const eh_action *list, int count,
                    eh_features *features)
{
    const cups *state = memory;

    (void)context;
    eh_feature_put(features, 0, "coin", flaw == FEATURE_SHOWS_SECRET ? state->coin + 1 : 1);
    for (int i = 0; i < count; i++)
        eh_feature_action(features, eh_feature_number(features, 0, (int)list[i]));
}

static bool verify(eh_context *context, const void *state, eh_error *error)
{
    (void)context;
    return ((const cups *)state)->coin < CUPS || EH_FAIL(error, "the coin is gone");
}

static void *open_agent(const eh_agent_setup *setup, eh_error *error)
{
    (void)setup, (void)error;
    return eh_allocate(1, sizeof(int));
}

static void forget(void *memory)
{
    if (flaw != AGENT_REMEMBERS)
        *(int *)memory = 0;
}

/* When honest, it guesses from a sample and from how many guesses it has made. */
static int choose(void *memory, const eh_decision *decision)
{
    cups *real = decision->table->state;
    eh_rng rng = eh_rng_from(decision->word);
    cups sample;

    if (flaw == AGENT_PEEKS)
        return real->coin;
    if (flaw == AGENT_OUT_OF_RANGE)
        return decision->count;
    real->spare += flaw == AGENT_WRITES;
    eh_sample(decision, &sample, &rng);
    return (sample.coin + ++*(int *)memory) % decision->count;
}

static eh_faults faults_with(enum flaw chosen)
{
    static const eh_metric metric = {"played", "Played", true, false};
    static const eh_agent guesser = {"guesser", .open = open_agent, .forget = forget,
                                     .choose = choose};
    static const eh_game game = {
        .name = "cups",
        .metrics = &metric,
        .metric_count = 1,
        .prepare = prepare,
        .start = start,
        .mover = mover,
        .actions = actions,
        .apply = apply,
        .turns = turns,
        .scores = scores,
        .outcome = outcome,
        .resample = resample,
        .action_text = action_text,
        .position_text = position_text,
        .value = value,
        .policy = policy,
        .verify = verify,
        .observe = observe,
    };
    eh_player player = {.text = "guesser", .agent = &guesser};
    eh_cell cell = {
        .package = &(eh_game_package){.game = &game}, .players = 2, .lineup = {player, player}};

    flaw = chosen;
    assert_true(eh_cell_prepare(test_pool, &cell, &(eh_error){0}));
    cell.observed = true;
    return eh_conform(test_pool, &cell, 1, 5);
}

TEST(a_sound_game_with_a_secret_has_no_fault)
{
    assert_int_equal(faults_with(NONE).count, 0);
}

TEST(each_flaw_is_found_and_named)
{
    static const struct {
        enum flaw flaw;
        eh_fault_kind kind;
        const char *words;
    } cases[] = {
        {FAILS, EH_FAULT_ERROR, "the table fell over"},
        {NO_SUCH_MOVER, EH_FAULT_MOVER, "Seat 3 is to move"},
        {NO_ACTION, EH_FAULT_ACTIONS, "has no action"},
        {TOO_MANY_ACTIONS, EH_FAULT_ACTIONS, "has 4 actions"},
        {ACTION_TWICE, EH_FAULT_ACTIONS, "\"cup 1\" is offered twice"},
        {SAME_TEXT, EH_FAULT_ACTION_TEXT, "both read \"cup 1\""},
        {NO_TEXT, EH_FAULT_ACTION_TEXT, "has no text"},
        {NEVER_ENDS, EH_FAULT_ENDLESS, "has not ended"},
        {LOSES_THE_COIN, EH_FAULT_INVARIANT, "the coin is gone"},
        {WINS_TWICE, EH_FAULT_OUTCOME, "between none and all"},
        {WINS_UNFINISHED, EH_FAULT_OUTCOME, "unfinished"},
        {LONE_TIE, EH_FAULT_OUTCOME, "no two seats"},
        {TURNS_GO_BACK, EH_FAULT_OUTCOME, "went back from 2 to 0"},
        {RATE_OF_TWO, EH_FAULT_OUTCOME, "played is 2"},
        {SQUARE_OFF_THE_MAP, EH_FAULT_OUTCOME, "The map cup"},
        {STATE_OUTSIDE, EH_FAULT_COPY, "changed the real game"},
        {NOTES_CHANGE_PLAY, EH_FAULT_COPY, "leads elsewhere"},
        {OWN_DICE, EH_FAULT_REPEAT, "two different games"},
        {PARTIAL_START, EH_FAULT_CARRY_OVER, "part of the state"},
        {ILLEGAL_POLICY, EH_FAULT_POLICY, "not legal"},
        {PEEKING_POLICY, EH_FAULT_POLICY, "cannot see"},
        {VALUE_NOT_A_NUMBER, EH_FAULT_VALUE, "for seat 2"},
        {VIEW_SHOWS_SECRET, EH_FAULT_RESAMPLE, "shows a secret"},
        {RESAMPLE_LOSES_THE_COIN, EH_FAULT_RESAMPLE, "the coin is gone"},
        {RESAMPLE_USES_SECRET, EH_FAULT_RESAMPLE, "where they really are"},
        {FEATURE_SHOWS_SECRET, EH_FAULT_PEEK, "feature \"coin\""},
        {AGENT_PEEKS, EH_FAULT_PEEK, "The agent guesser"},
        {AGENT_REMEMBERS, EH_FAULT_CARRY_OVER, "remembers"},
        {AGENT_WRITES, EH_FAULT_COPY, "changed the real game"},
        {AGENT_OUT_OF_RANGE, EH_FAULT_ERROR, "chose action 3 of only 3"},
    };
    unsigned kinds = 0;

    for (int i = 0; i < EH_COUNT(cases); i++) {
        eh_faults faults = faults_with(cases[i].flaw);

        assert_contains(faults.count ? faults.at[0].text : "no fault", cases[i].words);
        assert_int_equal(faults.count, 1);
        EH_EACH (fault, faults)
            assert_string_equal(eh_fault_names[fault->kind], eh_fault_names[cases[i].kind]);
        kinds |= 1U << cases[i].kind;
    }
    assert_int_equal(kinds, (1U << EH_FAULT_KINDS) - 1);
}

TEST(a_fault_names_the_first_game_that_shows_it)
{
    assert_int_equal(faults_with(NO_ACTION).at[0].game, 0);
    assert_int_equal(faults_with(AGENT_REMEMBERS).at[0].game, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_game_with_a_secret_has_no_fault),
        cmocka_unit_test(each_flaw_is_found_and_named),
        cmocka_unit_test(a_fault_names_the_first_game_that_shows_it),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
