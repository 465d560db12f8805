/* Battlefield: The Next Dimension: its rule switches, cards, state and actions.
 * docs/games/battlefield.md has the rules in words. In code, geometry.h has steps and lines of
 * fire, acts.h and options.h what is legal, and play.h, combat.h and cards.h what an action does.
 */
#ifndef EH_GAMES_BATTLEFIELD_BATTLEFIELD_H
#define EH_GAMES_BATTLEFIELD_BATTLEFIELD_H

#include "core/bits.h"

#include <evenhand/game.h>

extern const eh_game eh_battlefield;

/* A square is 64 * plane + 8y + x, and north is towards y = 0. A board is a set of one plane's
 * squares. A character is 4 * seat + its number from 0, and a set of them is a bit for each. */
typedef uint64_t bf_board;

enum {
    BF_PLANES = 4,
    BF_SIDE = 4, /* characters */
    BF_CHARACTERS = 2 * BF_SIDE,
    BF_MAX_HAND = 10,
    BF_NOBODY = -1,
    BF_FORCED_RUN_ROLL = 11,
    BF_BACKSTAB_TIMES = 5,
    BF_MISSILE_PLANE_DISTANCE = 5,
};

/* Directions 0 to 3 are north, east, south and west; 4 + d is half a right turn on from d. */
enum { BF_DIAGONAL = 4, BF_DIRECTIONS = 8 };

typedef enum { BF_ATTACK, BF_MAGIC, BF_SPECIAL, BF_GOD, BF_TRAP } bf_type;

typedef enum {
    /* These deal damage: */
    BF_BLACK_SQUARES,
    BF_WHITE_SQUARES,
    BF_CROSS,
    BF_HAIL,
    BF_MISSILE,
    BF_BEAM,
    BF_LOB,
    BF_SPREAD,
    BF_MELEE,
    BF_DRAIN,

    BF_TELEPORT,
    BF_MOVE_STONE,
    BF_EXTRA_ATTACK,
    BF_BACKSTAB,
    BF_MOVE_LAND,
    BF_REVIVE,

    /* Traps: */
    BF_DIVERT,
    BF_REFLECT,
    BF_BLOCK,
    BF_DECOY,
    BF_FORCED_RUN,
    BF_EFFECTS
} bf_effect;

/* Who a card can hit: bit (attacker is raised) + 2 * (victim is raised). */
enum { BF_FLAT = 1, BF_DOWN = 2, BF_UP = 4, BF_LEVEL = 8, BF_ANY_HEIGHT = 15 };

/* A card keeps to its caster's plane, takes its one target on any, or strikes on all at once. */
typedef enum { BF_CURRENT, BF_ANY_PLANE, BF_ALL_PLANES } bf_plane;

enum { BF_NO_LIMIT = 8, BF_ENDLESS_FLIGHT = UINT8_MAX };

/* A card's traits are bits. The lowest say how it is played, if it ever can be. */
enum { BF_BY_CASTER, BF_AS_SPECIAL, BF_AS_GOD, BF_AS_TRAP };

/* Those from BF_NEEDS_AT say what its effect asks besides. */
enum { BF_NEEDS_AT = 32 };
enum { BF_NEEDS_STEP, BF_NEEDS_HALF_ROLL, BF_NEEDS_STONE, BF_NEEDS_GRAVE };

/* A square's exits are bits: the nine squares around and on it in their order, then down and up. */
enum { BF_EXIT_DOWN = 9, BF_EXIT_UP, BF_EXITS };

/* What an exit adds to the square. */
EH_INLINE int bf_lead(int exit)
{
    static const int8_t leads[16] = {-9, -8, -7, -1, 0, 1, 7, 8, 9, -64, 64};

    return leads[exit];
}

typedef struct bf_card {
    uint8_t type, effect;

    uint8_t heights; /* with the `elevation` rule applied */
    uint8_t range;   /* without a limit: BF_NO_LIMIT, or for a missile BF_ENDLESS_FLIGHT */
    int copies;
    eh_dice damage;
    uint8_t plane; /* with the `missile_planes` rule applied */
    uint64_t traits;
} bf_card;

enum {
    BF_KILLS,
    BF_FIRST_MOVER_WON,
    BF_FIRST_KILL_WON,
    BF_REVIVER_WON,
    BF_DAMAGE_ACROSS_PLANES,
    BF_FRIENDLY_DAMAGE,
    BF_TURNS_RAISED,
    BF_TRAPS_SPRUNG,
    BF_METRICS
};

enum { BF_START_MAP };

typedef struct bf_rules {
    int size, planes, characters, hp, lands, stones, hand, draw;
    int plane_cost, max_turns, high_ground;
    eh_dice move;
    int first; /* a seat, or BF_NOBODY to roll for it */
    bool random_setup, diagonal, must_move, friendly_fire, missile_same_plane, cover;
    bool missile_cover;

    int rows, deck_size;
    bf_card cards[EH_MAX_CARDS];
    const char *const *names;

    bool spacious; /* a plane has more squares than there are stones and characters */
    bf_board grid;
    uint16_t exits[64 * BF_PLANES];
    /* The exit with a lead modulo 256, if any, moved up by sixteen bits for each character. */
    uint64_t exit_adding[BF_SIDE][256];
    bf_board steps[64];              /* on the same plane */
    bf_board ray[64][BF_DIRECTIONS]; /* to the edge */
    bf_board lanes[64][BF_DIAGONAL]; /* a ray and the two beside it */
    bf_board within[64][8];          /* at most so many squares away, diagonals counting one */
} bf_rules;

/* Each is a kind of decision. */
typedef enum {
    BF_PLACE_LAND,
    BF_PLACE_STONE,
    BF_PLACE_CHARACTER,
    BF_WHO_STARTS,
    BF_MAY_FORCE,
    BF_ACT,
    BF_AIM,      /* the card in play; for move_stone and move_land, this picks the piece */
    BF_PUT_DOWN, /* where that piece goes */
    BF_MAY_SPRING,
    BF_RECIPIENT, /* of diverted damage */
    BF_LAY,
    BF_ENDED
} bf_phase;

typedef struct bf_sprung {
    uint8_t card;
    int8_t guarded; /* BF_NOBODY for a forced run */
} bf_sprung;

/* All that both players see, but for the discards. */
typedef struct bf_table {
    bf_board land[BF_PLANES], stone[BF_PLANES];
    bf_board free[BF_PLANES];      /* without a stone or a living character; empty past `planes` */
    uint8_t square[BF_CHARACTERS]; /* for the dead, where they died */
    int32_t hp[BF_CHARACTERS];
    int32_t turns;
    uint8_t alive;
    uint8_t phase;
    int8_t decider; /* EH_OVER at the end */
    int8_t active;  /* whose turn it is */
    int8_t first_mover, first_killer;
    uint8_t revivers; /* a bit for each seat */
    uint8_t placed;   /* in this stage of the set-up, by both */

    /* This turn: */
    int16_t roll, points;
    int8_t stepper; /* the rules' "mover" */
    int8_t forced;
    uint8_t retired;
    uint8_t attacked, attacked_twice;
    bool card_played, god_played, extra_played;
    int16_t extra_card, backstab_card; /* in effect, or -1 */

    /* The card in play: */
    uint8_t card;
    int8_t caster; /* BF_NOBODY for a special or God card */
    uint8_t piece;
    uint8_t victims; /* still to be hit */
    uint8_t trap;    /* that diverts the damage */
    bool hurt_enemy;
    int32_t damage;

    uint8_t sprung_count; /* of the traps of the seat whose turn it is not */
    bf_sprung sprung[BF_MAX_HAND];
} bf_table;

/* Rows in ascending order, and zeros after them. Anyone sees the count. */
typedef struct bf_cards {
    uint8_t count;
    uint8_t card[BF_MAX_HAND];
} bf_cards;

typedef struct bf_pile {
    uint16_t deck; /* secret; a card gets its identity as it is drawn */
    uint16_t discards;
} bf_pile;

typedef struct bf_state {
    bf_table table;
    bf_cards hand[2];
    bf_cards traps[2]; /* laid, and not yet sprung */
    int32_t deck_count, discard_count;
    bf_pile piles[]; /* one for each row */
} bf_state;

EH_INLINE size_t bf_state_size(const bf_rules *rules)
{
    return sizeof(bf_state) + (size_t)rules->rows * sizeof(bf_pile);
}

/* An action is a verb, a character and an object. */
typedef enum {
    BF_PASS,      /* end the phase, decline a trap, lay no more */
    BF_STEP,      /* character, square */
    BF_PLAY,      /* caster (0 if the card needs none), card */
    BF_SQUARE,    /* square */
    BF_DIRECTION, /* direction */
    BF_CHARACTER, /* character */
    BF_SEAT,      /* seat */
    BF_SPRING,
    BF_LAY_TRAP, /* card */
} bf_verb;

EH_INLINE eh_action bf_action(bf_verb verb, int character, int object)
{
    return (eh_action)verb << 16 | (eh_action)character << 8 | (eh_action)object;
}

EH_INLINE bf_verb bf_verb_of(eh_action action)
{
    return (bf_verb)(action >> 16);
}

EH_INLINE int bf_character_of(eh_action action)
{
    return (int)(action >> 8 & 255);
}

EH_INLINE int bf_object_of(eh_action action)
{
    return (int)(action & 255);
}

EH_INLINE unsigned bf_side(int seat)
{
    return 15U << BF_SIDE * seat;
}

EH_INLINE bool bf_deals_damage(const bf_card *card)
{
    return card->effect <= BF_DRAIN;
}

/* Of a revive card: its damage is the HP that it restores. */
EH_INLINE bool bf_rolls_for_hp(const bf_card *card)
{
    return card->damage.count || card->damage.plus;
}

EH_INLINE bool bf_needs_caster(const bf_card *card)
{
    return card->type <= BF_MAGIC;
}

/* In text.c. Seat 1's characters are X1 to X4 and seat 2's are Y1 to Y4; "2c4" is on plane 2. */
typedef struct bf_name {
    char text[4];
} bf_name;

bf_name bf_square_name(int square);
bf_name bf_character_name(int character);
void bf_action_text(eh_context *context, const void *state, eh_action action, eh_text *text);
void bf_position_text(eh_context *context, const void *memory, int viewer, eh_text *text);

extern const char bf_rule_book[];

/* In reach.c. True if some shortest way between the squares has no cover on it, but at its ends. */
bool bf_has_clear_flight(const bf_rules *rules, const bf_table *table, int from, int to);

/* Also there: those in a card's area, as if it were played from the same square of every plane. */
unsigned bf_caught_on_all_planes(const bf_rules *rules, const bf_table *table, const bf_card *card,
                                 int square, int aim);

/* In hidden.c. */
void bf_resample(eh_context *context, void *memory, int seat, eh_rng *rng);
bool bf_secret(eh_context *context, const void *state);

/* In features.c. */
void bf_observe(eh_context *context, const void *state, const eh_action *actions, int count,
                eh_features *features);

/* In verify.c. */
bool bf_verify(eh_context *context, const void *state, eh_error *error);

#endif
