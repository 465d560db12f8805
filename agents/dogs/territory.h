/* What a dog's territory is worth to `blocker` in Ambulance Dogs, in eighths of a card. */
#ifndef EH_AGENTS_DOGS_TERRITORY_H
#define EH_AGENTS_DOGS_TERRITORY_H

enum { DOGS_CARD_WORTH = 8 };

/* The weights were fitted to play against random and greedy. A link is two owned cards side by
 * side, an exit is a card next to the dog, and a side is a square of the grid next to it, which
 * will hold a card in the next round. */
typedef struct dogs_weights {
    int link, exit, side, contested;
} dogs_weights;

static const dogs_weights dogs_own_weights = {.link = 4, .exit = 2, .side = 6, .contested = 2};
static const dogs_weights dogs_rival_weights = {.link = 2, .exit = -3};

#endif
