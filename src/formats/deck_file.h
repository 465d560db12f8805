/* A game's card table from a spreadsheet; docs/decks.md says what is accepted. */
#ifndef EH_FORMATS_DECK_FILE_H
#define EH_FORMATS_DECK_FILE_H

#include "core/deck.h"

enum { EH_LONGEST_CARD_NAME = 200 }; /* bytes */

/* The deck lives in the pool. `notes` gets what the user should know, such as the columns that
 * were ignored. An error starts with the path. */
const eh_deck *eh_deck_read(eh_pool *pool, const eh_game *game, const char *path, eh_strings *notes,
                            eh_error *error);

/* The file's headings, but for those of the cards' names and copies. */
bool eh_deck_headings(eh_pool *pool, const char *path, eh_strings *headings, eh_error *error);

#endif
