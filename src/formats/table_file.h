/* One of a game's further tables, from a spreadsheet. Its rows need no names or copies. */
#ifndef EH_FORMATS_TABLE_FILE_H
#define EH_FORMATS_TABLE_FILE_H

#include "formats/columns.h"

typedef struct eh_data_table {
    const char *name;
    const char *path; /* of the file, without any tab */
    eh_deck rows;     /* the columns are in the sheet's order, and `names` is NULL */
    const int *lines; /* of each row */
    eh_sheet_reading reading;
} eh_data_table;

/* A column that is not declared gets the type that its cells have. An error starts with the path.
 */
bool eh_table_read(eh_pool *pool, const char *name, eh_sheet_source source, eh_settings declared,
                   eh_data_table *table, eh_error *error);

#endif
