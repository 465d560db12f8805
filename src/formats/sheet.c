#include "formats/sheet.h"

#include "core/number.h"
#include "core/words.h"
#include "files/decode.h"
#include "formats/csv.h"

#include <csv.h>
#include <float.h>
#include <string.h>

/* The text as split by one separator. */
typedef struct {
    eh_pool *pool;
    EH_LIST(eh_sheet_row) rows;
    eh_sheet_row row; /* its line is 0 between rows */
    int gap;          /* empty cells since the last one with text */
    int cells;
    bool whole;
    char separator;
    int header, score;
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

static void find_header(reading *read, eh_strings headings)
{
    for (int row = 0; row < read->rows.count; row++) {
        eh_strings cells = read->rows.at[row].cells;
        int score = 0;

        EH_EACH (heading, headings)
            score += eh_find(EH_NAMES(cells.at, cells.count), *heading) >= 0;
        if (score > read->score) {
            read->score = score;
            read->header = row;
        }
    }
}

/* Prose may hold the separator, but a row with a number in it may be meant as data. */
static bool is_comment(const eh_sheet_row *row)
{
    const char *first = eh_sheet_cell(row, 0);

    EH_EACH (cell, row->cells)
        if (eh_read_real(*cell, -DBL_MAX, DBL_MAX, &(double){0}, &(eh_error){0}))
            return false;
    return eh_starts_with(first, "# ") || (first[0] == '#' && row->cells.count == 1);
}

bool eh_sheet_read(eh_pool *pool, const char *path, eh_strings headings, eh_sheet *sheet,
                   eh_error *error)
{
    const char *text = eh_read_text(pool, path, EH_MEBIBYTE, error);
    reading best = {.score = -1};

    if (!text)
        return false;
    for (const char *separator = ",;\t|"; *separator; separator++) {
        reading read = {.pool = pool, .separator = *separator};

        if (*separator != ',' && !strchr(text, *separator))
            continue;
        split(&read, text, *separator);
        find_header(&read, headings);
        if (read.score > best.score)
            best = read;
    }
    if (best.cells > EH_MAX_SHEET_CELLS)
        return EH_REFUSE(error, "%s: the table has more than the limit of %s cells", path,
                         eh_grouped(pool, EH_MAX_SHEET_CELLS));
    if (!best.whole)
        return EH_REFUSE(error,
                         "%s:%d: a cell opens with a quote that does not close at its end; put "
                         "quotes round the whole cell, and double those inside it",
                         path, best.row.line);
    if (!best.rows.count)
        return EH_REFUSE(error, "%s: the file is empty", path);
    if (!best.score)
        return EH_REFUSE(error,
                         "%s:%d: there is no header; add a row that names the columns, such as "
                         "\"%s\", with commas, semicolons or tabs between them",
                         path, best.rows.at[0].line, headings.at[0]);
    *sheet =
        (eh_sheet){.path = path, .separator = best.separator, .header = best.rows.at[best.header]};
    for (int row = best.header + 1; row < best.rows.count; row++)
        if (!is_comment(&best.rows.at[row]))
            EH_PUSH(pool, sheet->rows, best.rows.at[row]);
    return true;
}
