/* The interface of a game: one table of functions over a flat state that memcpy copies.
 * Seats, cards and squares count from 0 here, and from 1 in anything that a user reads. */
#ifndef EVENHAND_GAME_H
#define EVENHAND_GAME_H

#include <evenhand/features.h>
#include <evenhand/notes.h>
#include <evenhand/setting.h>

enum {
    EH_MAX_PLAYERS = 8,
    EH_MAX_CARDS = 256,       /* rows of a card table, unless the game says that it takes more */
    EH_MAX_LARGE_DECK = 2000, /* rows if it does */
    EH_MAX_ROLES = 16,        /* the limit under interface 1 */
    EH_MAX_MANY_ROLES = 64,   /* and since */
    EH_MAX_LOSSES = 16,
    EH_MAX_SIDES = 16,
    EH_MAX_FACTS = 8,
    EH_MAX_MAPS = 4,
    EH_MAX_TURNS = 1000000,
    EH_WIN = 840,      /* a whole win, in units that 1 to 8 players share evenly */
    EH_OVER = -1,      /* the mover of a game that has ended */
    EH_SPECTATOR = -1, /* the viewer who sees everything */
};

/* A game gives its actions any meaning, but one number means one move in every state that a seat
 * cannot tell apart. */
typedef uint32_t eh_action;

/* A measure of the game's own, reported as `metric.NAME`. */
typedef struct eh_metric {
    const char *name;
    const char *label; /* for tables: "Cards flipped" */
    bool rate;         /* it is 0 or 1 */
    bool optional;     /* it is left out of a game until eh_note_set gives it a value */
} eh_metric;

/* What the user asked for. Every value has passed its setting's checks. */
typedef struct eh_setup {
    const struct eh_game *game;
    int players;
    const eh_value *rules; /* in the order of eh_game.rules */
    int card_count;
    const char *const *card_names;
    const eh_value *cards; /* row by row, in the order of eh_game.columns */
} eh_setup;

/* A number that follows from the rules. A comparison points out one that changes. */
typedef struct eh_fact {
    const char *name;
    const char *label; /* a plural noun: "rounds" */
    int value;
} eh_fact;

/* A board heat map: the win share of a seat by a square that it picked (see eh_note_square). */
typedef struct eh_map {
    const char *name, *title;
    int width, height;
} eh_map;

/* What `prepare` tells the engine. It starts as zeros; lists end at the first NULL name. */
typedef struct eh_shape {
    size_t state_size;
    int max_actions;
    /* Optional. Turns after which a search stops a play-out, and judges it by `value` or the
     * scores. */
    int horizon;
    /* Optional. How many times slower than in a simple C game each counted step is; see
     * eh_context.work. `audit` and `tune` size their runs by it. */
    int step_cost;
    eh_fact facts[EH_MAX_FACTS];
    eh_map maps[EH_MAX_MAPS];
    bool blank[EH_MAX_CARDS]; /* for each card: it does nothing by design */
    /* The number of cards is part of the rules, so one that is taken out leaves a blank in its
     * place: a row of the columns' defaults. */
    bool fixed_deck;
    /* The state only names a position that context->local holds. A copy is good until the real
     * game moves on, and equal positions need not have equal bytes. */
    bool state_is_name;
    /* The engine's own array, with room for every card: `blank` for a large deck. */
    bool *blanks;
    const struct eh_board *boards; /* the engine's own, for games in Lua */
    int board_count;
} eh_shape;

/* It starts as zeros. */
typedef struct eh_outcome {
    int share[EH_MAX_PLAYERS]; /* 0 to EH_WIN */
    bool tie, unfinished;
    union {
        int loss; /* of a co-operative game that is lost: its position in eh_game.losses */
        int side; /* of a game with sides: what eh_outcome_side wrote, or 0 if no side won */
    };
} eh_outcome;

/* One for each thread. */
typedef struct eh_context {
    const void *rules; /* what `prepare` wrote */
    int players;
    const uint8_t *duds; /* for each card, a bit for each seat to which it is a dud */
    const int *roles;    /* for each seat, a position in eh_game.roles; set before `start` */
    void *local;         /* what the game's `open` made */
    eh_notes *notes;     /* NULL while an agent looks ahead */
    eh_error *error;     /* a function that fails sets it, and `mover` then gives EH_OVER */
    /* A count of work, in steps of a simple game, by which `audit` sizes its runs without a clock.
     * The engine counts one for each action; a game or an agent that does far more adds to it. */
    int64_t work;
    bool observed; /* `observe` may be called, so keep any history that only it needs */
} eh_context;

typedef struct eh_game {
    const char *name, *title, *summary, *credit;
    int min_players, max_players, usual_players;
    const char *score_label; /* "Points"; NULL if the score only says who won */

    const eh_setting *rules;
    int rule_count;
    const eh_setting *columns; /* of the card table, `copies` first; none without cards */
    int column_count;
    const char *const *cards; /* row by row: a name, then the text of each column */
    int card_count;
    const eh_metric *metrics;
    int metric_count;
    /* Scores, the values of cards and metrics other than rates count in this many parts of 1.
     * 0 means whole numbers. */
    int unit;

    /* Factions, characters or ready-made decks. No two players have the same, and they rotate
     * independently of seats and agents. */
    const char *const *roles;
    int role_count;
    /* All players win or lose together, as in a solo game. `losses` names the ways to lose. */
    bool cooperative;
    const char *const *losses;
    int loss_count;

    /* Checks the setup as a whole, and fills `rules` (rules_size zeroed bytes) and `shape`.
     * The setup's arrays outlive `rules`. */
    size_t rules_size;
    bool (*prepare)(const eh_setup *setup, void *rules, eh_shape *shape, eh_error *error);

    /* Optional, both or neither. Working memory for one thread, or NULL on failure. */
    void *(*open)(const void *rules, eh_error *error);
    void (*close)(void *local);

    /* Play. None of these allocates, locks or does I/O. `start` writes every byte of the state. */
    void (*start)(eh_context *context, void *state, eh_rng *chance);
    int (*mover)(eh_context *context, const void *state);
    /* Writes 1 to max_actions actions, in an order that depends only on what the mover sees. */
    int (*actions)(eh_context *context, const void *state, eh_action *actions);
    void (*apply)(eh_context *context, void *state, eh_action action, eh_rng *chance);
    /* Turns completed; at the end, the game's length, which is at most EH_MAX_TURNS. */
    int (*turns)(eh_context *context, const void *state);
    void (*scores)(eh_context *context, const void *state, int32_t *scores);
    void (*outcome)(eh_context *context, const void *state, eh_outcome *outcome);

    /* Deals again all that `seat` cannot see. The result depends only on what it can see and on
     * `rng`. NULL if the state holds no secret. */
    void (*resample)(eh_context *context, void *state, int seat, eh_rng *rng);

    /* A legal action as a person would type it, and the position as `viewer` sees it. */
    void (*action_text)(eh_context *context, const void *state, eh_action action, eh_text *text);
    void (*position_text)(eh_context *context, const void *state, int viewer, eh_text *text);

    /* Optional. True where the other seats are not told what the mover chooses. */
    bool (*secret)(eh_context *context, const void *state);
    /* Optional. Each seat's prospects in a game that has not ended, from 0 to 1. */
    void (*value)(eh_context *context, const void *state, double *values);
    /* Optional. A quick, sensible action for play-outs, from what the mover sees. */
    eh_action (*policy)(eh_context *context, const void *state, eh_rng *rng);
    /* Optional. Checks the game's invariants, such as that no card has appeared or vanished. */
    bool (*verify)(eh_context *context, const void *state, eh_error *error);

    /* Optional. What the mover sees, for `learner`: first the position, in any order, then each of
     * the `count` legal actions in turn. Nothing hidden from the mover may have a part in it. The
     * engine adds the turn and the seat. */
    void (*observe)(eh_context *context, const void *state, const eh_action *actions, int count,
                    eh_features *features);

    /* It takes up to EH_MAX_LARGE_DECK rows, and one more for a copy that a study sets apart. */
    bool large_deck;

    /* Optional. For `play`: the rule book in brief, a paragraph to a line; and other things that a
     * person may type for a legal action, with '|' between them. */
    const char *rule_book;
    void (*action_aliases)(eh_context *context, const void *state, eh_action action, eh_text *text);

    /* Optional. Why a card's cell, which is not empty, does nothing; NULL if it does something.
     * It sets `always` if no rule could change that, and an edit of the cell is then refused. */
    const char *(*idle)(const eh_setup *setup, int card, int column, bool *always);

    /* Optional. How many of the last rules and columns came after the game's first release. Their
     * defaults, in the standard spelling, must play as it did: older decks and saved games then
     * still fit. `implied`, if any, gives the default of such a column for a row. */
    int added_rules, added_columns;
    const char *(*implied)(const eh_value *row, int column);

    /* Sides that win by name, with eh_outcome_side. Who is on which may be secret. */
    const char *const *sides;
    int side_count;

    /* Optional. These tell an option that takes a card from one that discards it, for never=CARD
     * and the like. The first writes what the mover is asked, and then for each of the `count`
     * legal actions a line break and its text. The second adds the cards that a seat owns, wherever
     * they lie, to a count for each row. */
    void (*choice_text)(eh_context *context, const void *state, const eh_action *actions, int count,
                        eh_text *text);
    void (*holdings)(eh_context *context, const void *state, int seat, int *counts);
} eh_game;

/* Shares one win among the seats whose bits are set; several of them make a tie. */
static inline void eh_outcome_share(eh_outcome *outcome, int players, unsigned winners)
{
    static const int16_t each[] = {0, 840, 420, 280, 210, 168, 140, 120, 105};
    int count = 0;

    for (int seat = 0; seat < players; seat++)
        count += (int)(winners >> seat & 1);
    for (int seat = 0; seat < players; seat++)
        outcome->share[seat] = (int)(winners >> seat & 1) * each[count];
    outcome->tie = count > 1;
}

/* The side at this position of eh_game.sides wins. Each seat whose bit is set has a whole win. */
static inline void eh_outcome_side(eh_outcome *outcome, int players, int side, unsigned members)
{
    for (int seat = 0; seat < players; seat++)
        outcome->share[seat] = (int)(members >> seat & 1) * EH_WIN;
    outcome->tie = false;
    outcome->side = side + 1;
}

/* A dud keeps its legality, cost, decisions and dice; its effect and its points vanish. */
static inline bool eh_is_dud(const eh_context *context, int card, int seat)
{
    return context->duds[card] >> seat & 1;
}

#endif
