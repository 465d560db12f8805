/* What games cost, in seconds of a core that plays 70 million yardstick games a minute. It follows
 * from what a few moves are counted to spend, never from a clock, so it is the same everywhere. The
 * prices for Lua leave room for a browser: the command takes about half as long. */
#ifndef EH_ANALYSIS_COST_H
#define EH_ANALYSIS_COST_H

#include "engine/cell.h"

typedef struct eh_cost {
    /* One game. A learner is taken to play games as long as random ones, and so is a slow agent. */
    double game;
    /* Each unit of the figure `work`, which gives a truer cost once the cell has played. */
    double step;
} eh_cost;

/* It takes a fraction of a second, and trains nothing. A cell that fails costs what it
 * did until then: playing it tells of the error. */
eh_cost eh_cost_of(const eh_cell *cell);

/* Of one training, where a game between learners takes `learner_game`. A brief one only adapts. */
double eh_training_seconds(const eh_cell *cell, double learner_game, double games, bool brief);

#endif
