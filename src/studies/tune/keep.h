/* What a deck must leave as it was while its cards are evened: the length of a game, the reward for
 * skill, each card's place in play, and the plan's other goals. None needs the cards measured, so
 * they are cheap to watch. */
#ifndef EH_STUDIES_TUNE_KEEP_H
#define EH_STUDIES_TUNE_KEEP_H

#include "studies/tune/race.h"

/* How much of its length a game may gain or lose, and still be the same game. */
#define EH_LENGTH_LEEWAY 0.2
/* A card that keeps less than this part of its uses has been taken out, and not mended. */
#define EH_LEAST_USES 0.15

typedef struct eh_keeper {
    eh_race *race; /* whose budget it spends */
    eh_race table; /* with the plan's agents */
    eh_race duel;  /* with one of them against weaker ones; it has no goal if there are none */
    eh_job *fresh; /* that duel on fresh games, or NULL */
} eh_keeper;

/* `plain` is the plan's recipe before any card's power was asked for. */
void eh_keeper_open(eh_keeper *keeper, eh_race *race, eh_recipe plain, const eh_cell *baseline);

/* *upset is NULL, or what the deck at that point would change, as a goal's figure. */
bool eh_keeper_check(eh_keeper *keeper, const int *picks, uint64_t games, const char **upset,
                     eh_error *error);

/* Adds the duel's fresh games to the study's jobs. */
void eh_keeper_retry(eh_keeper *keeper, const eh_variant *winner, uint64_t games);

/* NULL without such games. */
const eh_skill_shift *eh_keeper_skill(const eh_keeper *keeper);

void eh_keeper_close(eh_keeper *keeper);

#endif
