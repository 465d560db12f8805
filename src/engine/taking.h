/* Works out which options take a card, from what follows when a random player picks them. */
#ifndef EH_ENGINE_TAKING_H
#define EH_ENGINE_TAKING_H

#include "engine/repertoire.h"

/* What became of a card in the round after an option named it. */
typedef struct eh_sequels {
    int count;
    int gained, uses; /* copies that the player came to own, and used, in all */
    int used;         /* rounds with any use */
    int held;         /* times that the player owned one beforehand */
} eh_sequels;

/* For one kind of option, by the place of the card as in eh_option_kind.takings. */
typedef struct eh_evidence {
    eh_sequels picked[2], left[2];
} eh_evidence;

/* Fills the takings of the kinds, and then of the cards. `owners` says whether the game tells who
 * owns which cards. */
void eh_judge_takings(eh_repertoire *known, const eh_evidence *evidence, bool owners);

/* What an option does to the card in that place, whether or not its kind is known. */
eh_taking eh_taking_of(const eh_repertoire *known, const eh_phrase *phrase, int place);

#endif
