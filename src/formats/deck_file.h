/* A game's card table from a spreadsheet; docs/decks.md says what is accepted. */
#ifndef EH_FORMATS_DECK_FILE_H
#define EH_FORMATS_DECK_FILE_H

#include "formats/card_sheet.h"

/* `path` may end in a workbook's #TAB, and `habits` is NULL for a game in C. The deck lives in the
 * pool. An error starts with the path. */
const eh_deck *eh_deck_read(eh_pool *pool, const eh_game *game, const char *path,
                            const eh_card_habits *habits, eh_sheet_reading *reading,
                            eh_error *error);

/* Adds the sheet's cards to a deck that has room for them, and says how each column was read. */
bool eh_deck_add(eh_deck *deck, eh_card_sheet *cards, int most_rows, eh_error *error);

#endif
