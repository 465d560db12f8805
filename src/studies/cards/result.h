/* What a study of cards adds to a result. docs/formats.md gives the meaning of each member. */
#ifndef EH_STUDIES_CARDS_RESULT_H
#define EH_STUDIES_CARDS_RESULT_H

#include "studies/compare/result.h"

typedef enum {
    EH_CARD_UNFLAGGED,
    EH_CARD_DOMINANT,
    EH_CARD_HARMFUL,
    EH_CARD_DEAD,
    EH_CARD_BLANK,
    EH_CARD_UNMEASURED,
    EH_CARD_UNUSED,
    EH_CARD_SWINGY,
    EH_CARD_REPLACEABLE,
    EH_CARD_FLAGS
} eh_card_flag;

/* "" for the first. */
const char *eh_card_flag_name(eh_card_flag flag);

typedef struct eh_card_effect {
    eh_figure_id figure;
    eh_test test;
} eh_card_effect;

typedef struct eh_card_takes {
    eh_estimate offers, takes; /* a game, to all players */
    eh_estimate rate;          /* takes an offer */
    eh_estimate turn;          /* on which it is taken */
} eh_card_takes;

/* A card against those that it competes with. */
typedef struct eh_card_rivalry {
    eh_strings cards; /* the strongest few of those that were measured */
    const char *bar;  /* the one of them that it is held against */
    /* In the measure that leads: what that one would have with the copies and price of this, and
     * how far this is above it. */
    double level;
    eh_estimate lead;
} eh_card_rivalry;

/* An estimate that an audit had no time for is not defined. */
typedef struct eh_card_verdict {
    const char *card;
    int row; /* in the deck; never stored */
    int copies;
    eh_estimate power, total_power;
    EH_LIST(eh_card_flag) flags; /* one at most */
    eh_verdict verdict, total_verdict;
    double ceiling;
    bool near_ceiling;
    eh_estimate uses, value_per_use;
    const eh_estimate *achieves_nothing; /* NULL if the game never credits it */
    struct eh_observed_wins {
        eh_estimate with, without;
    } observed;
    eh_test length;
    EH_LIST(eh_card_effect) effects;

    /* Each pointer is NULL where it does not apply, or was not measured. */
    const eh_estimate *worth;
    const eh_card_takes *taken;
    bool chosen; /* players choose whether to have it, so its worth leads */
    bool staple;
    bool adopted; /* a learner that was barred from it played better, and all took that up */
    const eh_card_rivalry *rivals;
    const char *stand_in;     /* of a replaceable card */
    const eh_estimate *swing; /* of a swingy one: its total power in the games in which it comes */
} eh_card_verdict;

/* The strongest first. */
typedef EH_LIST(eh_card_verdict) eh_card_verdicts;

eh_card_flag eh_flag_of(const eh_card_verdict *card);

typedef enum {
    EH_POWER_OF_ONE,
    EH_POWER_OF_ALL,
    EH_TURNS_ADDED,
    EH_USES_A_GAME,
    EH_VALUE_A_USE,
    EH_FAILURE_RATE,
    EH_WINS_WITH,
    EH_WINS_WITHOUT,
    EH_WORTH,
    EH_TAKE_RATE,
    EH_TAKE_TURN,
    EH_CARD_MEASURES
} eh_card_measure;

extern const char *const eh_card_measure_names[EH_CARD_MEASURES];

eh_estimate eh_card_measure_of(const eh_card_verdict *card, eh_card_measure measure);

/* By which it is held against others: worth if it is chosen, and else the power of all copies. */
eh_card_measure eh_leading_measure(const eh_card_verdict *card);
eh_figure_id eh_leading_figure(eh_pool *pool, const eh_card_verdict *card);

/* NULL if there is none. */
const eh_card_verdict *eh_verdict_on(eh_card_verdicts cards, const char *name);

typedef struct eh_pair_verdict {
    eh_strings cards;
    enum { EH_PAIR_UNSHOWN, EH_PAIR_SYNERGY, EH_PAIR_OVERLAP } kind;
    eh_estimate total_power;
    eh_test test;
} eh_pair_verdict;

/* The surest and largest first. */
typedef EH_LIST(eh_pair_verdict) eh_pair_verdicts;

extern const char *const eh_pair_kind_names[3];

typedef struct eh_removals {
    bool blanks;
    eh_entries refused; /* each card that the game cannot do without, and why */
} eh_removals;

typedef struct eh_cards_result {
    eh_compare_result varied;
    eh_card_verdicts cards;
    eh_pair_verdicts pairs;
    const eh_removals *removal; /* NULL without --remove */
} eh_cards_result;

extern const eh_schema eh_card_verdict_schema;
extern const eh_result_addition eh_cards_addition;

#endif
