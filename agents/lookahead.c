#include "agents/lookahead.h"

#include "agents/best.h"
#include "engine/table.h"

#include <stdlib.h>
#include <string.h>

/* These bound the cost of a decision. A step is one action applied. */
enum {
    TURN_STEPS = 32,         /* a longer turn is judged where it stands */
    STEP_TRIES = 8,          /* actions tried for each later decision of a turn */
    SAMPLE_STEPS = 128,      /* a decision's budget for each sample asked for */
    FEWEST_SAMPLE_STEPS = 8, /* the same, in a game whose steps are slow */
    REPLY_FACTOR = 4, /* with replies, the budget is this much larger and they get fewer samples */
};

const eh_setting eh_lookahead_options[EH_LOOKAHEAD_OPTIONS] = {
    [EH_OPTION_SAMPLES] =
        {"samples", EH_WHOLE, "16", 1, 10000, NULL,
         "The most times to try each action. Dogs, Battlefield and Pig need none."},
};

/* One try of an action. All actions get the same seeds, so luck cancels between them. */
typedef struct {
    void *state;
    uint64_t seed;
    eh_rng chance; /* the game's */
    eh_rng whim;   /* everything else */
} trial;

/* A choice being weighed: the agent's own, or a reply to it. */
typedef struct {
    int seat, count, samples;
    const eh_action *actions;
    int64_t budget; /* no new round of samples starts after this many steps */
    uint64_t seed;
    void *start, *state;
    double *means;
    bool *certain; /* the first try drew nothing, so more would tell nothing */
} choice;

typedef struct {
    const eh_decision *decision;
    const eh_game *game;
    eh_context *context;
    size_t state_size;
    int samples, sample_steps;
    int64_t steps, draws; /* so far in this decision; `draws` counts calls that took any word */
    choice own, reply;
    eh_action *replies, *step_actions;
    void *step_start, *step_state;
    eh_pool pool;
} lookahead;

static choice new_choice(eh_pool *pool, const eh_shape *shape)
{
    return (choice){.start = eh_pool_take(pool, 1, shape->state_size),
                    .state = eh_pool_take(pool, 1, shape->state_size),
                    .means = EH_NEW(pool, double, shape->max_actions),
                    .certain = EH_NEW(pool, bool, shape->max_actions)};
}

void *eh_lookahead_open(const eh_agent_setup *setup, eh_error *error)
{
    lookahead *look = eh_allocate(1, sizeof *look);

    (void)error;
    look->game = setup->game;
    look->state_size = setup->shape->state_size;
    look->samples = setup->options[EH_OPTION_SAMPLES].whole;
    look->sample_steps =
        EH_MAX(FEWEST_SAMPLE_STEPS, SAMPLE_STEPS / EH_MAX(1, setup->shape->step_cost));
    look->own = new_choice(&look->pool, setup->shape);
    look->reply = new_choice(&look->pool, setup->shape);
    look->replies = EH_NEW(&look->pool, eh_action, setup->shape->max_actions);
    look->step_actions = EH_NEW(&look->pool, eh_action, setup->shape->max_actions);
    look->step_start = eh_pool_take(&look->pool, 1, look->state_size);
    look->step_state = eh_pool_take(&look->pool, 1, look->state_size);
    return look;
}

void eh_lookahead_close(void *memory)
{
    eh_pool_free(&((lookahead *)memory)->pool);
    free(memory);
}

static bool halted(const lookahead *look)
{
    return look->context->error->status || eh_stopping(look->decision);
}

static void count_draws(lookahead *look, eh_rng before, const eh_rng *after)
{
    look->draws += memcmp(&before, after, sizeof before) != 0;
}

static void step(lookahead *look, void *state, eh_action action, eh_rng *chance)
{
    eh_rng before = *chance;

    if (halted(look))
        return;
    look->game->apply(look->context, state, action, chance);
    look->steps++;
    look->context->work++;
    count_draws(look, before, chance);
}

/* A copy of `state` in which all that `seat` cannot see is dealt again. */
static void imagine(lookahead *look, void *copy, const void *state, int seat, eh_rng *rng)
{
    memcpy(copy, state, look->state_size);
    if (look->game->resample && !halted(look))
        look->game->resample(look->context, copy, seat, rng);
}

/* The lead over the others' mean, in a unit so small that no lead outweighs a result. A seat's own
 * points count a shade more, so that players who share one score still try to raise it. In a
 * co-operative game it is the mean of all scores. */
static double score_lead(const lookahead *look, const void *state, int seat)
{
    int players = look->context->players;
    int32_t scores[EH_MAX_PLAYERS] = {0};
    double others = 0;

    look->game->scores(look->context, state, scores);
    for (int other = 0; other < players; other++)
        others += other == seat ? 0 : scores[other];
    if (look->game->cooperative)
        return (scores[seat] + others) / players * 0x1p-36;
    return (scores[seat] * (1 + 0x1p-10) - others / EH_MAX(players - 1, 1)) * 0x1p-36;
}

/* On the scale of win shares. */
static double prospects(const lookahead *look, const void *state, int seat)
{
    const eh_game *game = look->game;
    bool over = halted(look) || game->mover(look->context, state) == EH_OVER;

    if (halted(look))
        return 0;
    if (over) {
        eh_outcome outcome = {0};

        game->outcome(look->context, state, &outcome);
        return (double)outcome.share[seat] / EH_WIN + score_lead(look, state, seat);
    }
    if (game->value) {
        double values[EH_MAX_PLAYERS] = {0};

        game->value(look->context, state, values);
        return values[seat];
    }
    return (game->cooperative ? 0.5 : 1.0 / EH_MAX(look->context->players, 2)) +
           score_lead(look, state, seat);
}

/* Lists the legal actions, or `most` of them picked at random. None after a failure. */
static int some_actions(lookahead *look, trial *run, int most, eh_action *actions)
{
    int count = look->game->actions(look->context, run->state, actions);

    if (halted(look))
        return 0;
    count = eh_keep_allowed(look->decision, run->state, actions, count);
    if (count <= most)
        return count;
    for (int kept = 0; kept < most; kept++) {
        int from = kept + eh_rng_below(&run->whim, count - kept);
        eh_action action = actions[from];

        actions[from] = actions[kept];
        actions[kept] = action;
    }
    look->draws++;
    return most;
}

/* For a game without a policy: the action that looks best one step on. It is tried on other cards
 * and dice than the trial's own, which the mover could not foresee. */
static eh_action best_step(lookahead *look, trial *run, int seat)
{
    double values[STEP_TRIES] = {0};
    int count = some_actions(look, run, STEP_TRIES, look->step_actions);

    if (count <= 1)
        return look->step_actions[0];

    eh_rng luck = eh_rng_from(eh_splitmix(&run->seed));
    eh_rng before = luck;

    imagine(look, look->step_start, run->state, seat, &luck);
    count_draws(look, before, &luck);
    for (int i = 0; i < count; i++) {
        eh_rng chance = luck;

        memcpy(look->step_state, look->step_start, look->state_size);
        step(look, look->step_state, look->step_actions[i], &chance);
        values[i] = prospects(look, look->step_state, seat);
    }
    look->draws += eh_best_of(values, count, 0) != eh_best_of(values, count, UINT32_MAX);
    return look->step_actions[eh_best_of(values, count, eh_rng_next(&run->whim))];
}

static bool is_secret(const lookahead *look, const void *state)
{
    return look->game->secret && !halted(look) && look->game->secret(look->context, state);
}

/* Of choices that are made at once, a sample has those of earlier seats at random. So that no seat
 * sees more, the later ones are random too. */
static eh_action later_action(lookahead *look, trial *run, int seat)
{
    if (is_secret(look, run->state)) {
        some_actions(look, run, 1, look->step_actions);
        return look->step_actions[0];
    }
    if (!look->game->policy)
        return best_step(look, run, seat);

    eh_rng before = run->whim;
    eh_action action = look->game->policy(look->context, run->state, &run->whim);

    count_draws(look, before, &run->whim);
    return action;
}

/* Plays the action and the rest of its turn, whoever decides in it. The others' secret choices
 * count against no limit, since the last seat has none left to make. */
static void play_turn(lookahead *look, trial *run, eh_action action)
{
    const eh_game *game = look->game;
    int turn = game->turns(look->context, run->state);
    int chooser = game->mover(look->context, run->state);

    step(look, run->state, action, &run->chance);
    for (int steps = 1, all = 0; all < TURN_STEPS * EH_MAX_PLAYERS && !halted(look); all++) {
        int seat = game->mover(look->context, run->state);

        if (seat == EH_OVER || game->turns(look->context, run->state) != turn)
            return;
        if (seat != chooser && is_secret(look, run->state))
            look->steps--;
        else if (steps++ == TURN_STEPS)
            return;
        action = later_action(look, run, seat);
        step(look, run->state, action, &run->chance);
    }
}

typedef void player(lookahead *look, trial *run, eh_action action);

/* Fills the choice's means, in rounds that try each action once on one sample of `from`, or of the
 * real position if that is NULL. */
static void weigh(lookahead *look, choice *at, const void *from, player *play)
{
    /* A secret choice costs the other seats' steps too, which are not counted. */
    bool joint = is_secret(look, from ? from : eh_decision_state(look->decision));
    int64_t limit =
        look->steps + (joint ? 2 * at->budget / (look->context->players + 1) : at->budget);
    int uncertain = at->count;

    memset(at->means, 0, (size_t)at->count * sizeof *at->means);
    memset(at->certain, 0, (size_t)at->count * sizeof *at->certain);
    for (int round = 1; round <= at->samples && uncertain && look->steps < limit && !halted(look);
         round++) {
        trial fresh = {.state = at->state, .seed = eh_splitmix(&at->seed)};

        fresh.chance = eh_rng_from(eh_splitmix(&fresh.seed));
        fresh.whim = eh_rng_from(eh_splitmix(&fresh.seed));

        eh_rng before = fresh.whim;
        int64_t draws = look->draws;

        if (from)
            imagine(look, at->start, from, at->seat, &fresh.whim);
        else
            eh_sample(look->decision, at->start, &fresh.whim);
        count_draws(look, before, &fresh.whim);

        bool hidden = look->draws != draws;

        for (int i = 0; i < at->count && !halted(look); i++) {
            trial run = fresh;

            if (at->certain[i])
                continue;
            draws = look->draws;
            memcpy(run.state, at->start, look->state_size);
            play(look, &run, at->actions[i]);
            at->means[i] += (prospects(look, run.state, at->seat) - at->means[i]) / round;
            at->certain[i] = round == 1 && !hidden && look->draws == draws;
            uncertain -= at->certain[i];
        }
    }
}

/* Each replier does what is best for itself, so a rival harms and a partner helps. It chooses on
 * the mean of its own samples, and only then meets the trial's cards and dice. */
static eh_action best_reply(lookahead *look, trial *run, int seat)
{
    choice *reply = &look->reply;

    reply->seat = seat;
    reply->count = some_actions(look, run, (int)reply->budget, look->replies);
    reply->seed = eh_splitmix(&run->seed);
    if (reply->count <= 1)
        return look->replies[0];
    weigh(look, reply, run->state, play_turn);
    return look->replies[eh_best_of(reply->means, reply->count, 0)];
}

/* Where all choose in each turn, one turn holds a reply of each, the agent's own too. */
static void play_joint_replies(lookahead *look, trial *run)
{
    const eh_game *game = look->game;
    int turn = game->turns(look->context, run->state);
    unsigned replied = 0;

    for (int steps = 0; steps < TURN_STEPS * look->context->players && !halted(look); steps++) {
        int seat = game->mover(look->context, run->state);

        if (seat == EH_OVER || game->turns(look->context, run->state) != turn)
            return;
        step(look, run->state,
             replied >> seat & 1 ? later_action(look, run, seat) : best_reply(look, run, seat),
             &run->chance);
        replied |= 1U << seat;
    }
}

static void play_turn_and_replies(lookahead *look, trial *run, eh_action action)
{
    play_turn(look, run, action);
    for (int replies = 1; replies < look->context->players && !halted(look); replies++) {
        int seat = look->game->mover(look->context, run->state);

        if (seat != EH_OVER &&
            (look->decision->table->cell->shared_turns || is_secret(look, run->state))) {
            play_joint_replies(look, run);
            return;
        }
        if (seat == EH_OVER || seat == look->own.seat)
            return;
        action = best_reply(look, run, seat);
        if (!halted(look))
            play_turn(look, run, action);
    }
}

static int decide(lookahead *look, const eh_decision *decision, int64_t budget, player *play)
{
    choice *own = &look->own;

    look->decision = decision;
    look->context = decision->context;
    look->steps = look->draws = 0;
    own->seat = decision->seat;
    own->actions = decision->actions;
    own->count = decision->count;
    own->samples = look->samples;
    own->budget = budget;
    own->seed = decision->word;
    weigh(look, own, NULL, play);
    return eh_best_of(own->means, own->count, decision->word);
}

int eh_best_after_turn(void *memory, const eh_decision *decision)
{
    lookahead *look = memory;

    return decide(look, decision, (int64_t)look->samples * look->sample_steps, play_turn);
}

int eh_best_after_replies(void *memory, const eh_decision *decision)
{
    lookahead *look = memory;
    int64_t budget = (int64_t)look->samples * look->sample_steps * REPLY_FACTOR;
    int64_t replies = (int64_t)decision->count * EH_MAX(decision->context->players - 1, 1);

    look->reply.actions = look->replies;
    look->reply.samples = (look->samples + REPLY_FACTOR - 1) / REPLY_FACTOR;
    look->reply.budget = EH_MAX(budget / replies, STEP_TRIES);
    return decide(look, decision, budget, play_turn_and_replies);
}
