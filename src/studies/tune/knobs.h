/* The rules and card numbers that can be tuned, and the values worth trying for each. */
#ifndef EH_STUDIES_TUNE_KNOBS_H
#define EH_STUDIES_TUNE_KNOBS_H

#include "plan/variant.h"

typedef struct eh_knob {
    const char *key; /* in standard spelling */
    eh_setting setting;
    eh_value now;
    int card, column; /* -1 unless it is a card's */
} eh_knob;

typedef EH_LIST(eh_knob) eh_knobs;

bool eh_find_knob(eh_pool *pool, const eh_cell *cell, const char *key, eh_knob *knob);

/* Those that a pattern with `*` stands for. It passes over text and the limit on turns, and over a
 * card's choices, its copies and the cells that it leaves empty, 0 or false. */
eh_knobs eh_knobs_like(eh_pool *pool, const eh_cell *cell, const char *pattern);

/* NaN for a value that is no quantity; for dice, their mean. */
double eh_amount_of(const eh_setting *setting, const eh_value *value);

/* Gives each axis a plain key and values. A key that is named outright overrides a pattern. */
bool eh_spell_out(eh_pool *pool, const eh_cell *cell, eh_axes given, eh_axes *axes,
                  eh_error *error);

#endif
