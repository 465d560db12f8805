/* The cells that measure a card's power: the same cell, with the card a dud for the first entry of
 * the line-up. */
#ifndef EH_CATALOG_DUD_H
#define EH_CATALOG_DUD_H

#include "engine/cell.h"

/* Every copy of the card is a dud. */
const eh_cell *eh_cell_with_dud(eh_pool *pool, const eh_cell *cell, int card, eh_error *error);

/* Gives the cell the figure with this name, if it is power.CARD or total_power.CARD for one of its
 * cards and it does not have it yet. Any other name is no error. */
bool eh_cell_add_power(eh_pool *pool, eh_cell *cell, const char *figure, eh_error *error);

/* "power.CARD" or "total_power.CARD" */
eh_figure_id eh_power_figure(eh_pool *pool, const char *card, bool total);

#endif
