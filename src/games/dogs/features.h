/* The features of Ambulance Dogs. A name is a stem and then a word. */
#ifndef EH_GAMES_DOGS_FEATURES_H
#define EH_GAMES_DOGS_FEATURES_H

#include "games/dogs/dogs.h"

/* The first stems are the seats, from the mover's on. */
enum {
    DOGS_NO_STEM = DOGS_MAX_PLAYERS,
    DOGS_STEM_CARD,
    DOGS_STEM_PLACE,
    DOGS_STEM_MOVE,
    DOGS_STEM_FLIP,
    DOGS_STEMS
};

enum {
    DOGS_WORD_TERRITORY,
    DOGS_WORD_PATH,
    DOGS_WORD_LINKS,
    DOGS_WORD_DEAD_ENDS,
    DOGS_WORD_REACH,
    DOGS_WORD_SIDES,
    DOGS_WORD_EXITS, /* plus their number */
    DOGS_WORD_ON_A_CARD = DOGS_WORD_EXITS + 9,
    DOGS_WORD_LEAD,
    DOGS_WORD_CARDS,
    DOGS_WORD_ROUNDS_LEFT,
    DOGS_WORD_LAST_ROUND,
    DOGS_WORD_POINTS,
    DOGS_WORD_CHOOSING,
    DOGS_WORD_CARD_NORTH,
    DOGS_WORD_CARD_SOUTH,
    DOGS_WORD_SQUARES, /* plus the square */
    DOGS_WORDS = DOGS_WORD_SQUARES + DOGS_SQUARES
};

/* Names the stems, but those of seats that the game lacks. */
void dogs_name_stems(eh_features *features, int players, int mover, eh_feature *stems);

const char *dogs_word_text(int word);

void dogs_observe(eh_context *context, const void *memory, const eh_action *actions, int count,
                  eh_features *features);

#endif
