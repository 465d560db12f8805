/* What a training settles by letting models play each other. Each returns true after a stop. */
#ifndef EH_LEARN_CONTEST_H
#define EH_LEARN_CONTEST_H

#include "learn/trainer.h"

/* Whether a model that has just been trained should mix its choices. Always taking its best action
 * wins more, unless that gives too much away: so a reply is trained against such play, and the
 * model mixes if the reply would do worse against that. `choices` are those of a usual game. */
bool eh_should_mix(eh_training *training, const eh_workshop *workshop, float choices, bool *mixes,
                   eh_error *error);

/* For a training with a rival: whether the rival's model beats the one of `from`. */
bool eh_rival_wins(const eh_training *training, const eh_workshop *workshop, bool *wins,
                   eh_error *error);

#endif
