/* From a sheet's columns of text to typed ones. */
#ifndef EH_FORMATS_COLUMNS_H
#define EH_FORMATS_COLUMNS_H

#include "core/deck.h"
#include "formats/sheet.h"

enum { EH_MAX_COLUMNS = 256 };

typedef EH_LIST(eh_setting) eh_settings;

/* "Victory Points" is victory_points, and "Max. HP" is max_hp. */
const char *eh_column_key(eh_pool *pool, const char *heading);

/* Adds a column of text, unless it is there. */
void eh_add_column(eh_pool *pool, eh_settings *columns, const char *key);

/* A dash or the like, which stands for nothing. */
bool eh_is_placeholder(const char *text);
/* "yes", "x", "1" and the like. */
bool eh_is_ticked(const char *text);
/* Such as #REF!. */
bool eh_is_error_cell(const char *text);
bool eh_refuse_error_cell(const char *key, const char *text, eh_error *error);

/* Gives a column of text the narrowest type that holds all the cells. On an error, *odd is the cell
 * to blame. */
bool eh_infer_type(eh_setting *column, eh_strings cells, int *odd, eh_error *error);

/* An empty cell gives the default, but `strict` refuses it for a number. */
bool eh_read_cell(const eh_sheet *sheet, const eh_setting *column, const char *text, bool strict,
                  eh_value *value, eh_error *error);

/* Fills `column_at`: where the sheet has each column, or -1. The one at `skipped` is no column. */
bool eh_match_columns(eh_sheet *sheet, eh_settings columns, int skipped, int *column_at,
                      eh_error *error);

/* Refuses a cell beyond the header, and doubts one without a heading. */
bool eh_check_width(eh_sheet *sheet, eh_error *error);

/* Adds a column for each heading that has none, but for those at `name_at` and `copies_at`. */
bool eh_add_headings(const eh_sheet *sheet, int name_at, int copies_at, eh_settings *columns,
                     eh_error *error);

/* The columns from `first` on get their types from the cells of all the sheets, whose rows must by
 * now be only those that count. */
bool eh_infer_types(eh_sheet *const *sheets, int count, eh_settings columns, int first,
                    eh_error *error);

#endif
