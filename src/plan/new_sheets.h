/* The sheets that a plan's cards came from, written again with other numbers. */
#ifndef EH_PLAN_NEW_SHEETS_H
#define EH_PLAN_NEW_SHEETS_H

#include "catalog/recipe.h"
#include "formats/sheet_edit.h"

typedef struct eh_own_sheets {
    eh_deck deck;                 /* as they give it */
    EH_LIST(eh_raw_sheet) sheets; /* none if the cards are in the game's code */
} eh_own_sheets;

typedef struct eh_new_sheet {
    const char *name; /* of a file, which is never that of its original */
    const char *text;
    const char *original; /* as in eh_sheet_reading; NULL if the cards are in the game's code */
} eh_new_sheet;

typedef EH_LIST(eh_new_sheet) eh_new_sheets;

/* Call it before play, since a designer goes on editing. */
bool eh_own_sheets_read(eh_pool *pool, const eh_recipe *recipe, eh_own_sheets *own,
                        eh_error *error);

/* Those in which the cell has other cards. */
eh_new_sheets eh_new_sheets_for(eh_pool *pool, const eh_own_sheets *own, const eh_cell *cell);

#endif
