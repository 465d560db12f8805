/* Which cards a card competes with. */
#ifndef EH_STUDIES_CARDS_RIVALS_H
#define EH_STUDIES_CARDS_RIVALS_H

#include "engine/cell.h"

typedef EH_LIST(int) eh_card_list; /* rows of a deck */

/* Its column `staple` is ticked: it is meant to be needed. */
bool eh_is_staple(const eh_deck *deck, int card);

/* The sum of its columns of cost; NaN if the deck has none. */
double eh_price_of(const eh_deck *deck, int card);

/* Players buy or draft it, if it is ever on offer. Only a cell that counts choices can tell. */
bool eh_is_chosen(const eh_cell *cell, int card);

/* What decides a card's rivals. */
typedef struct eh_stall {
    int market; /* cards that are offered together share it; 0 for all that are dealt */
    double price;
    const char *kind;
    bool competes; /* staples and blanks neither have rivals nor are any */
} eh_stall;

typedef EH_LIST(eh_stall) eh_stalls;

/* One for each card. */
eh_stalls eh_stalls_of(eh_pool *pool, const eh_cell *cell);

/* Those of its market and its kind, at a like price. */
eh_card_list eh_rivals_of(eh_pool *pool, eh_stalls stalls, int card);

/* The position of the one that a card is held against, among so many rivals from the strongest
 * down. It is their upper quartile, so that a few strong cards cannot hide each other. */
static inline int eh_bar_among(int rivals)
{
    return rivals / 4;
}

#endif
