/* Whether a model from a file is one of this game. */
#ifndef EH_LEARN_FIT_H
#define EH_LEARN_FIT_H

#include "engine/cell.h"
#include "learn/model.h"

/* A game's name changes with its file's, so this goes mainly by how many of the features of a few
 * games the model knows. What is odd but no error goes to `notes`, unless that is NULL. */
bool eh_model_fits(eh_pool *pool, const eh_model *model, const eh_cell *cell, const char *path,
                   eh_strings *notes, eh_error *error);

#endif
