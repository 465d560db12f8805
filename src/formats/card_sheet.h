/* A sheet of cards: which columns hold the names and the copies, and which rows are cards. */
#ifndef EH_FORMATS_CARD_SHEET_H
#define EH_FORMATS_CARD_SHEET_H

#include "formats/columns.h"

enum { EH_LONGEST_CARD_NAME = 200 }; /* bytes */

/* What a game in Lua brings to the reading of a sheet. */
typedef struct eh_card_habits {
    const char *name, *copies; /* the headings that its own sheet has for these; each may be NULL */
    /* Unless it is NULL, the sheet is the game's own, and gives it its columns. */
    bool (*reads)(const void *script, const char *key);
    const void *script;
    bool one_of_several;
} eh_card_habits;

typedef struct eh_card_sheet {
    eh_sheet sheet;                        /* its rows are only the cards */
    const eh_card_habits *habits;          /* NULL for a game in C */
    eh_deck own;                           /* the game's columns, and any cards that it has */
    int added_columns;                     /* as in eh_game */
    int name_at, copies_at;                /* each may be -1 */
    bool name_is_column, copies_is_column; /* as well */
    eh_strings names, copies;              /* of each row; NULL copies are not given */
} eh_card_sheet;

/* An error starts with the path. */
bool eh_card_sheet_read(eh_pool *pool, eh_sheet_source source, const eh_card_habits *habits,
                        eh_deck own, eh_card_sheet *cards, eh_error *error);

/* The tab's name, or the file's without its ending. */
const char *eh_sheet_label(const eh_sheet *sheet);

/* The game's column that has this heading, or -1. */
int eh_own_column(const eh_card_sheet *cards, int at);
/* The game's card that has this name, however it is spaced, or -1. */
int eh_own_card(const eh_card_sheet *cards, const char *name);

/* In card_rows.c: leaves only the rows that are cards, and gives them names and copies. */
bool eh_pick_cards(eh_card_sheet *cards, eh_error *error);

/* In totals_row.c. `above` are the cards so far, of which those from `group` on follow the last
 * total. A row that only may be a total is doubted, and is none. */
bool eh_is_total(eh_card_sheet *cards, const eh_sheet_row *row, eh_sheet_rows above, int group);
/* By its words alone: "Total cards", "Deck size". */
bool eh_names_a_total(const eh_sheet *sheet, const char *label);

/* In lower case, and without punctuation. */
eh_strings eh_words_in(eh_pool *pool, const char *text);

#endif
