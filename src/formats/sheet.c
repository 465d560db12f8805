#include "formats/sheet.h"

#include "core/number.h"
#include "core/words.h"
#include "files/decode.h"
#include "formats/csv.h"
#include "formats/workbook.h"

#include <csv.h>
#include <string.h>
#include <strings.h>

enum { MOST_ROWS_NAMED = 8 };

/* The text as split by one separator. */
typedef struct {
    eh_pool *pool;
    eh_sheet_rows rows;
    eh_sheet_row row; /* its line is 0 between rows */
    int gap;          /* empty cells since the last one with text */
    int cells;
    bool whole;
    char separator;
    eh_header header;
} reading;

static void on_cell(void *data, size_t length, void *self)
{
    reading *read = self;

    if (read->cells > EH_MAX_SHEET_CELLS)
        return;

    const char *text = length ? eh_tidy(read->pool, data) : "";

    if (!text[0]) {
        read->gap++;
        return;
    }
    read->cells += read->gap + 1;
    for (; read->gap; read->gap--)
        EH_PUSH(read->pool, read->row.cells, "");
    EH_PUSH(read->pool, read->row.cells, text + (text[0] == '\'' && eh_csv_needs_guard(text)));
}

static void on_row(int ending, void *self)
{
    reading *read = self;

    (void)ending;
    read->row.width = read->row.cells.count + read->gap;
    if (read->row.cells.count)
        EH_PUSH(read->pool, read->rows, read->row);
    read->row = (eh_sheet_row){0};
    read->gap = 0;
}

/* A stray quote within one line is text. A cell that runs over a line must close properly, or a
 * forgotten quote would swallow the rows below it. */
static void split(reading *read, const char *text, char separator)
{
    const unsigned char lenient = CSV_APPEND_NULL | CSV_REPALL_NL;
    const unsigned char strict = lenient | CSV_STRICT | CSV_STRICT_FINI;
    struct csv_parser parser;

    csv_init(&parser, lenient);
    csv_set_realloc_func(&parser, eh_reallocate);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, 1 << 14);
    read->whole = true;
    for (int line = 1; *text && read->whole && read->cells <= EH_MAX_SHEET_CELLS; line++) {
        size_t length = strcspn(text, "\n");

        length += text[length] != '\0';
        csv_set_opts(&parser, read->row.line ? strict : lenient);
        read->row.line = read->row.line ? read->row.line : line;
        read->whole = csv_parse(&parser, text, length, on_cell, on_row, read) == length;
        text += length;
    }
    csv_set_opts(&parser, strict);
    read->whole = read->whole && csv_fini(&parser, on_cell, on_row, read) == 0;
    csv_free(&parser);
}

/* Prose may hold the separator, but a row with a number in it may be meant as data. */
static bool is_comment(const eh_sheet_row *row)
{
    const char *first = eh_sheet_cell(row, 0);

    return (eh_starts_with(first, "# ") || (first[0] == '#' && row->cells.count == 1)) &&
           !eh_row_has_number(row);
}

static bool read_csv(eh_sheet *sheet, const char *path, eh_strings headings, eh_error *error)
{
    const char *text = eh_read_text(sheet->pool, path, EH_MEBIBYTE, error);
    reading best = {.header.score = -1};

    if (!text)
        return false;
    for (const char *separator = ",;\t|"; *separator; separator++) {
        reading read = {.pool = sheet->pool, .separator = *separator};

        if (*separator != ',' && !strchr(text, *separator))
            continue;
        split(&read, text, *separator);
        read.header = eh_find_header(read.rows, headings);
        if (read.header.score > best.header.score ||
            (read.header.score == best.header.score && (!best.header.score || !best.header.fit) &&
             read.header.fit > best.header.fit))
            best = read;
    }
    sheet->separator = best.separator;
    if (best.cells > EH_MAX_SHEET_CELLS)
        return EH_REFUSE(error, "%s: the table has more than the limit of %s cells", path,
                         eh_grouped(sheet->pool, EH_MAX_SHEET_CELLS));
    if (!best.whole)
        return EH_REFUSE(error,
                         "%s:%d: a cell opens with a quote that does not close at its end; put "
                         "quotes round the whole cell, and double those inside it",
                         path, best.row.line);
    sheet->rows = best.rows;
    return best.rows.count || EH_REFUSE(error, "%s: the file is empty", path);
}

static bool part_at_header(eh_sheet *sheet, eh_strings headings, eh_error *error)
{
    eh_sheet_rows all = sheet->rows;
    int header = eh_find_header(all, headings).row;

    if (header < 0)
        return EH_REFUSE(error, "%s:%d: there is no header; add a row that names the columns%s",
                         sheet->reading.file, all.at[0].line,
                         sheet->separator ? ", with commas, semicolons or tabs between them" : "");
    sheet->header = all.at[header];
    sheet->reading.header_line = sheet->header.line;
    sheet->rows = (eh_sheet_rows){0};
    for (int at = 0; at < all.count; at++) {
        const eh_sheet_row *row = &all.at[at];
        int filled = eh_filled_cells(row);

        if (at == header || is_comment(row))
            continue;
        if (at > header && row->oddity)
            eh_sheet_doubt(sheet, EH_DOUBT_CELL, row->line, -1, "%s", row->oddity);
        if (at > header)
            EH_PUSH(sheet->pool, sheet->rows, *row);
        else if (filled >= EH_MAX(2, eh_filled_cells(&sheet->header)) ||
                 (filled > 2 && eh_row_has_number(row)))
            eh_sheet_doubt(sheet, EH_DOUBT_HEADER, row->line, -1,
                           "ignoring this row, since line %d is taken for the header",
                           sheet->header.line);
    }
    return true;
}

bool eh_sheet_read(eh_pool *pool, eh_sheet_source source, eh_strings headings, eh_sheet *sheet,
                   eh_error *error)
{
    *sheet = (eh_sheet){.pool = pool, .reading.file = source.path};
    if (eh_is_workbook(source.path))
        return eh_workbook_read(sheet, source, error) && part_at_header(sheet, headings, error);
    if (!read_csv(sheet, source.path, headings, error))
        return false;
    if (source.tab)
        return EH_REFUSE(error, "%s: only a workbook has tabs; leave the tab out", source.path);
    return part_at_header(sheet, headings, error);
}

eh_sheet_source eh_sheet_source_of(eh_pool *pool, const char *text)
{
    static const char *const endings[] = {".xlsx#", ".xlsm#", ".ods#"};

    for (const char *dot = strchr(text, '.'); dot; dot = strchr(dot + 1, '.')) {
        for (int i = 0; i < EH_COUNT(endings); i++) {
            const char *tab = dot + strnlen(dot, strlen(endings[i]));

            if (strncasecmp(dot, endings[i], strlen(endings[i])) == 0)
                return (eh_sheet_source){
                    .path = eh_format(pool, "%.*s", (int)(tab - 1 - text), text), .tab = tab};
        }
    }
    return (eh_sheet_source){.path = text};
}

void eh_sheet_doubt(eh_sheet *sheet, eh_doubt_kind kind, int line, int column, const char *format,
                    ...)
{
    const char *heading = eh_sheet_cell(&sheet->header, column);
    eh_doubt doubt = {kind, sheet->reading.file, line, heading[0] ? heading : NULL, NULL};
    int like = 0;
    va_list arguments;

    EH_EACH (earlier, sheet->reading.doubts)
        like += line && earlier->line && earlier->kind == kind;
    if (like > MOST_ROWS_NAMED)
        return;
    va_start(arguments, format);
    doubt.text = eh_format_list(sheet->pool, format, arguments);
    va_end(arguments);
    if (like == MOST_ROWS_NAMED)
        doubt.text = eh_format(sheet->pool, "%s. Further such rows are not listed", doubt.text);
    EH_PUSH(sheet->pool, sheet->reading.doubts, doubt);
}
