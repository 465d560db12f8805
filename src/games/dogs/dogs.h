/* Ambulance Dogs, by Telka (2009): its rule switches and its state. docs/games/dogs.md has the
 * rules in words, and play.h has them in code. */
#ifndef EH_GAMES_DOGS_DOGS_H
#define EH_GAMES_DOGS_DOGS_H

#include <evenhand/game.h>

extern const eh_game eh_dogs;

/* A set of squares. Square (x, y) is bit 8y + x, and north is towards y = 0. An action is a
 * square. */
typedef uint64_t dogs_board;

enum { DOGS_MAX_PLAYERS = 4, DOGS_SQUARES = 64, DOGS_ROW_GROUP = 8 };

typedef enum {
    DOGS_NONE,
    DOGS_NORTH,
    DOGS_EAST,
    DOGS_SOUTH,
    DOGS_WEST,
    DOGS_CHOOSE,
    DOGS_CROSS,
    DOGS_EFFECTS
} dogs_effect;

typedef enum { DOGS_NEXT, DOGS_FIRST, DOGS_ROTATE, DOGS_TRAILING } dogs_starter;
typedef enum { DOGS_SHARED, DOGS_EARLIER, DOGS_LATER } dogs_tiebreak;

enum {
    DOGS_CARDS_FLIPPED,
    DOGS_CARDS_LOST,
    DOGS_TURNS_SAT_OUT,
    DOGS_TURNS_WITH_CHOICE,
    DOGS_WINNING_MARGIN,
    DOGS_LEAD_CHANGES,
    DOGS_METRICS
};

enum { DOGS_OPENING_MAP };

typedef struct dogs_rules {
    int players, width, height, rounds;
    bool chain, line, guard, diagonal;
    bool restart_all;
    dogs_starter starter;
    dogs_tiebreak tiebreak;
    int bonus[DOGS_MAX_PLAYERS];

    int rows, row_groups, deck_size;
    int32_t upto[EH_MAX_CARDS]; /* as in dogs_state, for the whole deck */
    int16_t points[EH_MAX_CARDS];
    uint8_t effect[EH_MAX_CARDS]; /* DOGS_NONE throughout without `specials` */
    const char *const *names;

    dogs_board grid;
    dogs_board steps[DOGS_SQUARES];               /* where a dog could move from each square */
    dogs_board reach[DOGS_SQUARES][DOGS_EFFECTS]; /* what each effect could flip from there */
} dogs_rules;

/* A flipped card whose effect is still to come. */
typedef struct dogs_waiting {
    uint8_t square, effect;
} dogs_waiting;

/* A card gets its identity when it is flipped, so the state holds no secret. */
typedef struct dogs_state {
    dogs_board cards;
    dogs_board dog[DOGS_MAX_PLAYERS]; /* empty until it is placed */
    dogs_board options;               /* of the decision at hand */
    int32_t score[DOGS_MAX_PLAYERS];
    int32_t turns, round, unseen, lost;
    int32_t mover;
    int32_t leader;     /* the last seat to lead alone, or -1 */
    int32_t first_card; /* of this turn */
    bool choosing;      /* the decision is which card a `choose` flips */
    bool hollow;        /* and that `choose` is a dud */
    bool had_choice, achieved;
    int16_t head, tail;
    dogs_waiting queue[DOGS_SQUARES];
    /* Unseen cards in rows 0 to i. The state ends after `row_groups` groups; the last is padded
     * with the total. */
    _Alignas(dogs_board) int32_t upto[]; /* aligned, so that no padding follows its start */
} dogs_state;

/* In text.c. */
const char *dogs_square_name(int square);
void dogs_action_text(eh_context *context, const void *memory, eh_action action, eh_text *text);
void dogs_action_aliases(eh_context *context, const void *memory, eh_action action, eh_text *text);
extern const char dogs_rule_book[];
void dogs_position_text(eh_context *context, const void *memory, int viewer, eh_text *text);

#endif
