#include "formats/table_file.h"

#include "core/words.h"

/* In the sheet's order, and then those that it lacks. */
static eh_settings in_order(eh_sheet *sheet, eh_settings columns, int *column_at)
{
    eh_settings ordered = {0};
    int *places = EH_NEW(sheet->pool, int, columns.count);

    for (int at = 0; at <= sheet->header.cells.count; at++) {
        const char *heading = eh_sheet_cell(&sheet->header, at);
        eh_column_reading reading = {heading, NULL, EH_AS_NOTHING};

        for (int column = 0; column < columns.count; column++) {
            if (column_at[column] != (at < sheet->header.cells.count ? at : -1))
                continue;
            reading = (eh_column_reading){heading, columns.at[column].name,
                                          (eh_read_as)columns.at[column].type};
            places[ordered.count] = column_at[column];
            EH_PUSH(sheet->pool, ordered, columns.at[column]);
            if (!heading[0])
                eh_sheet_doubt(sheet, EH_DOUBT_COLUMN, 0, -1,
                               "without the column \"%s\", every row gets the default",
                               reading.key);
        }
        if (heading[0])
            EH_PUSH(sheet->pool, sheet->reading.columns, reading);
    }
    for (int column = 0; column < columns.count; column++)
        column_at[column] = places[column];
    return ordered;
}

bool eh_table_read(eh_pool *pool, const char *name, eh_sheet_source source, eh_settings declared,
                   eh_data_table *table, eh_error *error)
{
    eh_sheet *sheet = EH_NEW(pool, eh_sheet, 1);
    eh_strings headings = {0};
    eh_settings columns = {0};

    EH_EACH (column, declared) {
        EH_PUSH(pool, headings, column->name);
        EH_PUSH(pool, columns, *column);
    }
    source.usual_tab = name;
    if (!eh_sheet_read(pool, source, headings, sheet, error))
        return false;
    sheet->reading.table = name;
    if (!eh_check_width(sheet, error) || !eh_add_headings(sheet, -1, -1, &columns, error) ||
        !eh_infer_types(&sheet, 1, columns, declared.count, error))
        return false;
    if (sheet->rows.count * columns.count > 4 * EH_MAX_SHEET_CELLS)
        return EH_REFUSE(error, "%s: %d rows of %d columns are too many; remove those not needed",
                         sheet->reading.file, sheet->rows.count, columns.count);

    int *column_at = EH_NEW(pool, int, columns.count);
    int *lines = EH_NEW(pool, int, sheet->rows.count);

    if (!eh_match_columns(sheet, columns, -1, column_at, error))
        return false;
    columns = in_order(sheet, columns, column_at);

    eh_deck rows = {.columns = columns.at,
                    .column_count = columns.count,
                    .cells = EH_NEW(pool, eh_value, sheet->rows.count * columns.count)};

    EH_EACH (row, sheet->rows) {
        for (int at = 0; at < columns.count; at++)
            if (!eh_read_cell(sheet, &columns.at[at], eh_sheet_cell(row, column_at[at]), false,
                              &eh_deck_row(&rows, rows.count)[at], error))
                return EH_AT(error, "%s:%d", sheet->reading.file, row->line);
        lines[rows.count++] = row->line;
    }
    sheet->reading.rows = rows.count;
    *table = (eh_data_table){name, source.path, rows, lines, sheet->reading};
    return true;
}
