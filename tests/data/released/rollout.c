/* An agent in C, for any game. It tries each action, plays on at random, and takes the one that won
 * most often.
 *
 *     cc -O2 -shared $(pkg-config --cflags evenhand-plugin) rollout.c -o rollout.so
 *     evenhand run connect4 --agents rollout.so:tries=20,random --games 1000 */
#include <evenhand/plugin.h>
#include <stdlib.h>

enum { TRIES, OPTIONS };

static const eh_setting options[OPTIONS] = {
    [TRIES] = {"tries", EH_WHOLE, "10", 1, 100000, NULL, "Games played out for each action."},
};

/* One for each player on each thread. */
typedef struct {
    int tries;
    void *state;
    eh_action *actions;
} desk;

static void close_desk(void *memory)
{
    desk *own = memory;

    free(own->state);
    free(own->actions);
    free(own);
}

static void *open_desk(const eh_agent_setup *setup, eh_error *error)
{
    desk *own = malloc(sizeof *own);

    if (own) {
        own->tries = setup->options[TRIES].whole;
        own->state = malloc(setup->shape->state_size);
        own->actions = calloc((size_t)setup->shape->max_actions, sizeof(eh_action));
        if (own->state && own->actions)
            return own;
        close_desk(own);
    }
    eh_error_set(error, EH_FAILED, "out of memory");
    return NULL;
}

/* The seat's share of the win in one imagined game. */
static int play_out(desk *own, const eh_decision *decision, eh_action first, eh_rng *rng)
{
    const eh_game *game = decision->game;
    eh_context *context = decision->context;
    eh_outcome outcome = {0};

    eh_sample(decision, own->state, rng);
    game->apply(context, own->state, first, rng);
    while (game->mover(context, own->state) != EH_OVER) {
        int count = game->actions(context, own->state, own->actions);

        game->apply(context, own->state, own->actions[eh_rng_below(rng, count)], rng);
        context->work++;
    }
    if (!context->error->status)
        game->outcome(context, own->state, &outcome);
    return outcome.share[decision->seat];
}

static int choose(void *memory, const eh_decision *decision)
{
    desk *own = memory;
    eh_rng rng = eh_rng_from(decision->word);
    int best = 0;
    int most = -1;

    for (int i = 0; i < decision->count; i++) {
        int won = 0;

        for (int done = 0; done < own->tries; done++) {
            if (eh_stopping(decision) || decision->context->error->status)
                return 0;
            won += play_out(own, decision, decision->actions[i], &rng);
        }
        if (won > most) {
            most = won;
            best = i;
        }
    }
    return best;
}

static const eh_agent rollout = {
    .summary = "Plays each action out at random, and takes the best.",
    .options = options,
    .option_count = OPTIONS,
    .open = open_desk,
    .close = close_desk,
    .choose = choose,
};

EH_PLUGIN_AGENT(&rollout);
