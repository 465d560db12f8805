/* A learner's net: one hidden layer over the position's features. An action's logit is that layer
 * times the sum of its own features' rows, and each seat's prospects are read from it likewise. */
#ifndef EH_LEARN_MODEL_H
#define EH_LEARN_MODEL_H

#include "engine/vocabulary.h"

#include <evenhand/game.h>

enum {
    EH_UNITS = 64,
    EH_MOST_ROWS = 6000, /* of a layer */
    EH_MODEL_NAME = 128, /* bytes for a game's name or title */
};

typedef struct eh_row {
    _Alignas(64) float unit[EH_UNITS];
} eh_row;

/* Running means of a feature. */
typedef struct eh_usual {
    float mean, square;
    /* Of the position's: the square where it is not 0. Of an action's: the square of its range
     * among the actions of a choice. */
    float size;
} eh_usual;

typedef struct eh_layer {
    eh_vocabulary names;
    eh_row *rows;
    eh_usual *usual;
    float *scales; /* that bring the features to about 1 */
    int room;
} eh_layer;

enum { EH_HEADS, EH_INPUTS, EH_ACTIONS, EH_LAYERS };

/* The rows of EH_HEADS. There is a value for the mover, and one for each seat after it. */
enum { EH_BIAS_ROW, EH_VALUE_ROWS, EH_HEAD_ROWS = EH_VALUE_ROWS + EH_MAX_PLAYERS };

/* How much the final scores count beside winning. */
typedef struct eh_reward {
    float weight;       /* 0 to 1 */
    float mean, spread; /* of a seat's lead */
} eh_reward;

typedef struct eh_model {
    eh_row bias; /* with the means of the inputs folded in, so that absent ones cost nothing */
    eh_layer layers[EH_LAYERS];
    eh_reward reward;
    bool mixes; /* it draws from its policy, and does not all but always take the best action */
    /* What it was trained on: */
    char game[EH_MODEL_NAME], title[EH_MODEL_NAME];
    int players;
    uint64_t games;
} eh_model;

/* It knows no feature, and so picks at random. */
eh_model *eh_model_new(void);
void eh_model_free(eh_model *model);

/* Returns the name's row, which is all zeros if it is new. */
int eh_layer_add(eh_layer *layer, const char *name);

/* Adds the names that `to` lacks. Those that it has must be the first of `from`'s. */
void eh_model_match(eh_model *to, const eh_model *from);

/* The same, and then all else. */
void eh_model_assign(eh_model *to, const eh_model *from);
eh_model *eh_model_copy(const eh_model *from);

/* After a change of the running means or of the weights, before the model plays. */
void eh_model_settle(eh_model *model);

/* Each seat's share of the win, and its lead: its score against the others', or in a co-operative
 * game the team's. The game need not be over. */
void eh_judge_ending(const eh_game *game, eh_context *context, const void *state, float *shares,
                     float *leads);

/* From 0 to 1. */
float eh_reward_of(eh_reward reward, float share, float lead);

#endif
