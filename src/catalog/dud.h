/* The cells that measure a card: the same cell, with the card a dud for the first entry of the
 * line-up, or with that player barred from taking it. */
#ifndef EH_CATALOG_DUD_H
#define EH_CATALOG_DUD_H

#include "catalog/recipe.h"

/* Every copy of the card is a dud. */
const eh_cell *eh_cell_with_dud(eh_pool *pool, const eh_cell *cell, int card);

/* Gives the recipe's cell that power or worth of the card, unless it has it. With a learner, a
 * worth costs an adaptation of each side. */
bool eh_cell_measure(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, int card,
                     eh_figure_kind kind, eh_error *error);

/* The same by name: power.CARD, total_power.CARD or worth.CARD. Any other name is no error. */
bool eh_cell_add_power(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, const char *figure,
                       eh_error *error);

/* Whether it takes never=CARD, as a worth needs. */
bool eh_can_be_barred(const eh_player *player);

/* "power.CARD" or "total_power.CARD" */
eh_figure_id eh_power_figure(eh_pool *pool, const char *card, bool total);

#endif
