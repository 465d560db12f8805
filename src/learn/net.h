/* The arithmetic of a model, compiled for each instruction set; use EH_BEST(eh_net). Every copy
 * adds in the same order, and so gives the same bits. */
#ifndef EH_LEARN_NET_H
#define EH_LEARN_NET_H

#include "core/isa.h"
#include "learn/model.h"

typedef struct eh_input {
    int32_t row;
    float value;
} eh_input;

/* A choice in the terms of one model. Its lists follow each other from `at`:
 *
 *   inputs    the position's features, by rising row
 *   rows      each row that any action has
 *   terms     the features of each action in turn; their `row` is a position in the list before
 *   actions   where each action's terms end */
typedef struct eh_choice {
    const eh_input *at;
    int inputs, rows, terms, actions;
} eh_choice;

static inline int eh_choice_size(eh_choice choice)
{
    return choice.inputs + choice.rows + choice.terms + choice.actions;
}

/* The row of an action's first feature, which as a rule is its name; -1 if it has none. */
static inline int eh_action_row(eh_choice choice, int action)
{
    const eh_input *rows = choice.at + choice.inputs;
    const eh_input *terms = rows + choice.rows;
    const eh_input *ends = terms + choice.terms;
    int first = action ? ends[action - 1].row : 0;

    return first < ends[action].row ? rows[terms[first].row].row : -1;
}

/* Start one as {0}, and release it with free(pass.logits). */
typedef struct eh_pass {
    float hidden[EH_UNITS];
    float values[EH_MAX_PLAYERS]; /* of the mover and the seats after it, from 0 to 1 */
    float *logits;                /* by action; the highest is 0 */
    float *chances;
    float total; /* of the logits' exponentials */
    float *dots; /* by row of the choice */
    int room;
} eh_pass;

/* One step of Adam. */
typedef struct eh_adam {
    float rate;  /* with the correction for its first steps */
    float share; /* of each sample in the gradient */
} eh_adam;

typedef struct eh_net {
    void (*forward)(const eh_model *model, eh_choice choice, int players, eh_pass *pass);
    /* After `forward`: adds to a gradient, given the slopes by each logit and by each value's
     * logit. The `scales` of the gradient's rows are set to 1 where anything was added. */
    void (*backward)(const eh_model *model, eh_choice choice, int players, eh_pass *pass,
                     const float *by_logit, const float *by_value, eh_model *gradient);
    /* Goes up the gradient, in the rows that it has touched, and clears it. */
    void (*step)(eh_model *model, eh_model *gradient, eh_model *means, eh_model *squares,
                 eh_adam adam);
    /* Moves the weights and running means of `to` that part of the way to those of `from`. */
    void (*blend)(eh_model *to, const eh_model *from, float part);
    /* Works out model->bias. */
    void (*fold)(eh_model *model);
} eh_net;

extern const eh_net *const eh_net_base;
extern const eh_net *const eh_net_avx2;

#endif
