/* Rules and columns that a game gained after a release (eh_game.added_rules). At their defaults
 * they are left out of whatever identifies a cell, so that games saved before them still fit. */
#ifndef EH_CORE_ADDED_H
#define EH_CORE_ADDED_H

#include "core/deck.h"

/* How many of the values count: all but the added ones at the end that have their defaults. */
int eh_rules_in_use(const eh_game *game, const eh_value *rules);
int eh_columns_in_use(const eh_game *game, const eh_value *row);

static inline bool eh_is_added_column(const eh_game *game, int column)
{
    return column >= game->column_count - game->added_columns;
}

/* Spells out what the empty cells of added columns stand for. */
bool eh_deck_imply(eh_pool *pool, const eh_game *game, eh_deck *deck, eh_error *error);

#endif
