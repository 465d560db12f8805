/* Learns from a batch of games, by one epoch of proximal policy optimisation (Schulman et al.). */
#ifndef EH_LEARN_UPDATE_H
#define EH_LEARN_UPDATE_H

#include "learn/episode.h"

enum { EH_BATCH_GAMES = 32 };

typedef struct eh_batch {
    eh_episode episodes[EH_BATCH_GAMES];
    int count;
    int rows[EH_LAYERS]; /* that the model had when they were played */
} eh_batch;

/* All but the weights that one update leaves to the next. It holds no pointer. */
typedef struct eh_progress {
    eh_rng rng;
    int32_t updates;
    float decays[2]; /* of Adam's two moments, to the power of its steps */
    /* Running means, of a learner's seat: */
    float games, lead, lead_square, share, share_square, lead_share;
    /* and of a game: */
    float seat_choices, choices, inputs;
    int32_t whims[EH_WHIMS];
} eh_progress;

typedef struct eh_optimiser {
    eh_model *model;
    eh_model *means, *squares, *gradient; /* with the same rows */
    eh_progress progress;
} eh_optimiser;

typedef struct eh_tempo {
    float rate;      /* of learning */
    float entropy;   /* the bonus for keeping options open */
    float shaping;   /* the most that the scores may count beside winning */
    float curiosity; /* the most that a novel ending adds to a team's reward */
} eh_tempo;

void eh_update(eh_optimiser *optimiser, eh_batch *batch, int players, eh_tempo tempo);

#endif
