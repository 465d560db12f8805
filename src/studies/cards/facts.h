/* What the cells that measure cards have shown of each. */
#ifndef EH_STUDIES_CARDS_FACTS_H
#define EH_STUDIES_CARDS_FACTS_H

#include "studies/cards/powers.h"

/* All that a card's flag rests on. */
typedef struct eh_card_facts {
    eh_card_verdict verdict; /* its `card` is NULL while nothing is known */
    eh_test power, total;
    uint64_t games;        /* of the cell that its uses come from */
    double reach;          /* the share of players who use it in a game */
    double uses_if_barred; /* in a game, by the others, when one player may not take it */
    bool withheld;
    bool quiet;           /* as a dud, it is shown to leave the length and all else as they are */
    bool stirs;           /* as a dud, it changed something in some game */
    bool avoided;         /* players turn from it once it is a dud, so it does something */
    const char *stand_in; /* the card that they turn to then, or when they may not take it */
} eh_card_facts;

/* Adds what the cell has measured to `facts`, which has an entry for each row of the deck. */
void eh_gather_card_facts(eh_pool *pool, const eh_card_powers *powers, eh_card_facts *facts);

#endif
