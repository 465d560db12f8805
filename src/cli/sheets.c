/* Two unlisted commands, by which the browser's grid reads and changes a sheet as a game would.
 * The page and the program are built together, so their JSON may change with any release. */
#include "cli/cli.h"
#include "formats/workbook.h"
#include "plan/new_sheets.h"

typedef struct {
    eh_strings tabs;
    const char *separator;
    int header_line;
    eh_raw_sheet raw;
} cells;

static const eh_schema row_schema = {EH_OBJECT(eh_raw_row, EH_FIELD(eh_raw_row, line),
                                               EH_FIELD(eh_raw_row, cells),
                                               EH_FIELD_IF(eh_raw_row, oddity, EH_OPTIONAL))};

static const eh_schema cells_schema = {EH_OBJECT(
    cells, EH_FIELD(cells, tabs), EH_FIELD(cells, separator), EH_FIELD(cells, header_line),
    EH_FIELD_AT("rows", cells, raw.rows, EH_LIST_OF(&row_schema), 0))};

static const eh_schema new_sheet_schema = {EH_OBJECT(
    eh_new_sheet, EH_FIELD(eh_new_sheet, text), EH_FIELD_IF(eh_new_sheet, original, EH_OPTIONAL))};

static bool print_cells(cli_call *call)
{
    eh_pool *pool = &call->plan->pool;
    cells found = {0};

    if (!call->operands.count)
        return EH_REFUSE(&call->error, "name a sheet, as in `evenhand --cells cards.csv`");

    eh_sheet_source source = eh_sheet_source_of(pool, call->operands.at[0]);

    if (!source.tab && eh_is_workbook(source.path))
        found.tabs = eh_workbook_tabs(pool, source.path);
    if (found.tabs.count < 2 && !eh_raw_cells_read(pool, source, &found.raw, &call->error))
        return false;

    char separator = found.raw.cards.sheet.separator;

    found.separator = eh_format(pool, "%c", separator ? separator : ',');
    found.header_line = found.raw.cards.sheet.header.line;
    return cli_print_json(&cells_schema, &found, &call->error);
}

static bool rewrite(cli_call *call)
{
    eh_pool *pool = &call->plan->pool;
    eh_own_sheets own = {0};
    eh_recipe recipe;

    if (!eh_plan_recipe(call->plan, "random", &recipe, &call->error))
        return false;

    const eh_cell *cell = eh_cell_make(pool, &recipe, &call->error);

    if (!cell || (cell->deck.count && !eh_own_sheets_read(pool, &recipe, &own, &call->error)))
        return false;

    eh_new_sheets sheets =
        cell->deck.count ? eh_new_sheets_for(pool, &own, cell) : (eh_new_sheets){0};

    return cli_print_json(EH_LIST_OF(&new_sheet_schema), &sheets, &call->error);
}

const cli_command cli_cells = {
    .usage =
        {
            .name = "--cells",
            .operands = "FILE",
            .most_operands = 1,
            .summary = "Print a sheet's cells as CSV has them, in JSON.",
            .details = "Of a workbook with several tabs, it prints only their names.",
            .examples = "evenhand --cells book.xlsx#Units",
            .keys = "json",
        },
    .run = print_cells,
};

const cli_command cli_rewrite = {
    .usage =
        {
            .name = "--rewrite",
            .operands = "GAME",
            .summary = "Print the sheets that --set changes, as CSV in JSON.",
            .details = "All other cells stay as they were written.",
            .examples = "evenhand --rewrite dogs --set card.joker.copies=2",
            .keys = "game set deck",
        },
    .run = rewrite,
};
