/* The table of cards: a row for each, with what was measured beside what its sheet says. */
#ifndef EH_REPORT_CARD_TABLE_H
#define EH_REPORT_CARD_TABLE_H

#include "report/phrase.h"

/* A sortable grid of the card's name, its cost if it has one, the columns given here as for
 * eh_grid, and its copies and other numbers in the deck, which are detail. */
eh_part *eh_card_grid(eh_page *page, eh_card_rows deck, const char *alignment, const char *header);
void eh_card_grid_add(eh_page *page, eh_part *grid, eh_card_rows deck, const char *card,
                      const char *const *cells, int count);

#define EH_CARD_ROW(page, grid, deck, card, ...)                                                   \
    eh_card_grid_add(page, grid, deck, card, (const char *const[]){__VA_ARGS__},                   \
                     EH_COUNT(((const char *const[]){__VA_ARGS__})))

#endif
