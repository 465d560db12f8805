/* The interface of an agent: something that picks one of the legal actions. */
#ifndef EVENHAND_AGENT_H
#define EVENHAND_AGENT_H

#include <evenhand/game.h>

typedef struct eh_agent_setup {
    const eh_game *game;
    const eh_shape *shape;
    int players;
    const eh_value *options;      /* in the order of eh_agent.options */
    const struct eh_agent *agent; /* the one that is opened */
    const void *shared;           /* what the agent's `prepare` made */
} eh_agent_setup;

/* A choice among two or more actions; the engine plays a forced action by itself. A restricted
 * player is given only those that it may pick, in the game's order. */
typedef struct eh_decision {
    const eh_game *game;
    eh_context *context; /* for calling the game on samples */
    int seat;
    const eh_action *actions;
    int count;
    /* The agent's only source of chance. For more, use eh_rng_from(word). */
    uint32_t word;
    const struct eh_table *table; /* the engine's */
} eh_decision;

typedef struct eh_agent {
    const char *name, *summary;
    const eh_setting *options; /* the engine adds `noise`, `never` and the other common ones */
    int option_count;

    /* Optional. Makes the working memory of one player on one thread, or fails with NULL.
     * The setup's arrays outlive it. Without `close`, the engine passes it to free(). */
    void *(*open)(const eh_agent_setup *setup, eh_error *error);
    void (*close)(void *memory);
    /* Optional. Called before each game: nothing may be remembered from the last one. */
    void (*forget)(void *memory);

    /* Returns a position in decision->actions. To fail, set decision->context->error. */
    int (*choose)(void *memory, const eh_decision *decision);

    /* Optional. Makes data that all threads will read, or fails with NULL. It is called before
     * play, for each set of rules and options. Without `release`, the engine passes it to free().
     */
    void *(*prepare)(const eh_agent_setup *setup, eh_error *error);
    void (*release)(void *shared);
} eh_agent;

/* Writes one of the states that the deciding seat cannot tell from the real one into `state`,
 * which has shape->state_size bytes and malloc's alignment. */
void eh_sample(const eh_decision *decision, void *state, eh_rng *rng);

/* For a look-ahead: given the legal actions in `state`, keeps those that the deciding seat's never=
 * and always= allow, if it is the mover there. Returns how many. */
int eh_keep_allowed(const eh_decision *decision, const void *state, eh_action *actions, int count);

/* Adds the position as the deciding seat sees it. */
void eh_view(const eh_decision *decision, eh_text *text);

/* True once the run is being stopped. A slow agent should then return any action: the game will
 * not be counted. */
bool eh_stopping(const eh_decision *decision);

#endif
