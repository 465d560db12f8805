/* LibreOffice's workbooks: OpenDocument. All tabs are in one part, which is read once to list them
 * and once for the cells. */
#include "core/words.h"
#include "formats/columns.h"
#include "formats/workbook.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_HIDING_STYLES = 256 };

typedef struct {
    eh_workbook *book;
    const char *style;     /* of a tab: the one that is being declared */
    eh_strings hiding;     /* the styles of hidden tabs */
    int wanted;            /* -1 while the tabs are listed */
    int tab, depth, muted; /* `muted` is the depth of a comment or a drawing, or 0 */
    int line, lines, column,
        columns;    /* where the row and the cell start, and how often they repeat */
    int paragraphs; /* that are open */
    bool hidden, in_cell, formula, dated;
    const char *value; /* NULL: the cell's text */
    char buffer[32];
} calc;

static bool is(const char *a, const char *b)
{
    return *a == *b && strcmp(a, b) == 0;
}

static bool is_cell(const char *name)
{
    return is(name, "table-cell") || is(name, "covered-table-cell");
}

static int count_of(const char **attributes, const char *name)
{
    long count = strtol(eh_attribute(attributes, name), NULL, 10);

    return count < 1 ? 1 : (int)EH_MIN(count, EH_LAST_LINE);
}

static void list_tabs(calc *read, const char *name, const char **attributes)
{
    eh_workbook *book = read->book;

    if (is(name, "style") && is(eh_attribute(attributes, "family"), "table"))
        read->style = eh_workbook_keep(book, eh_attribute(attributes, "name"));
    else if (is(name, "table-properties") && is(eh_attribute(attributes, "display"), "false") &&
             read->style && read->hiding.count < MOST_HIDING_STYLES)
        EH_PUSH(&book->pool, read->hiding, read->style);
    else if (is(name, "table"))
        eh_workbook_add_tab(book, eh_attribute(attributes, "name"), NULL,
                            eh_find_exact(EH_NAMES(read->hiding.at, read->hiding.count),
                                          eh_attribute(attributes, "style-name"), 0) >= 0);
    else if (book->tabs.count && (is(name, "p") || eh_attribute(attributes, "value-type")[0]))
        book->tabs.at[book->tabs.count - 1].filled = true;
}

static void open_cell(calc *read, const char **attributes, bool covered)
{
    eh_workbook *book = read->book;
    const char *type = eh_attribute(attributes, "value-type");
    const char *string = eh_attribute(attributes, "string-value");
    eh_merged merged = {read->line, read->column, count_of(attributes, "number-rows-spanned"),
                        count_of(attributes, "number-columns-spanned")};

    read->columns = count_of(attributes, "number-columns-repeated");
    read->formula = eh_attribute(attributes, "formula")[0] && !type[0];
    read->dated = is(type, "date") || is(type, "time");
    read->in_cell = !covered;
    read->value = NULL;
    eh_text_clear(&book->text);
    if (covered)
        return;
    if (is(type, "float") || is(type, "percentage") || is(type, "currency"))
        read->value = eh_workbook_number(book, eh_attribute(attributes, "value"), read->buffer);
    else if (is(type, "boolean"))
        read->value = eh_workbook_keep(book, eh_attribute(attributes, "boolean-value"));
    else if (is(type, "date"))
        read->value = eh_workbook_keep(book, eh_attribute(attributes, "date-value"));
    else if (string[0])
        read->value = eh_workbook_keep(book, string);
    if (merged.lines > 1 || merged.columns > 1)
        eh_workbook_merge(book, merged);
}

static void open_element(void *self, const char *name, const char **attributes)
{
    static const char *const asides[] = {"annotation",   "shapes",          "frame",
                                         "custom-shape", "tracked-changes", "content-validations",
                                         "dde-links"};
    calc *read = self;
    eh_workbook *book = read->book;

    read->depth++;
    for (int i = 0; i < EH_COUNT(asides) && !read->muted; i++)
        read->muted = is(name, asides[i]) ? read->depth : 0;
    book->listening &= !read->muted;
    if (read->muted)
        return;
    read->tab += is(name, "table");
    if (read->wanted < 0)
        list_tabs(read, name, attributes);
    if (read->wanted < 0 || read->tab != read->wanted)
        return;
    if (is(name, "table-row")) {
        const char *visibility = eh_attribute(attributes, "visibility");

        read->lines = count_of(attributes, "number-rows-repeated");
        read->column = 0;
        read->hidden = visibility[0] && !is(visibility, "visible");
    } else if (is_cell(name)) {
        open_cell(read, attributes, name[0] == 'c');
    } else if (read->in_cell &&
               (is(name, "p") || is(name, "s") || is(name, "tab") || is(name, "line-break"))) {
        read->paragraphs += is(name, "p");
        book->listening = read->paragraphs > 0;
        if (book->text.length)
            eh_text_put(&book->text, " ", 1);
    }
}

static void close_cell(calc *read)
{
    eh_workbook *book = read->book;
    const char *text = eh_text_string(&book->text);

    if (read->value && !eh_is_error_cell(text))
        text = read->value;
    else if (read->formula && !text[0])
        text = EH_NO_VALUE_SAVED;
    for (int i = 0; i < read->columns && text[strspn(text, " ")] && !book->error->status; i++)
        eh_workbook_put(book, read->line, read->column + i, text,
                        read->hidden  ? EH_HIDDEN_ROW
                        : read->dated ? EH_DATE_ROW
                                      : NULL);
}

static void close_row(calc *read)
{
    eh_workbook *book = read->book;
    eh_sheet_rows rows = book->sheet->rows;

    if (rows.count && rows.at[rows.count - 1].line == read->line) {
        eh_sheet_row row = rows.at[rows.count - 1];

        for (int i = 1; i < read->lines && !book->error->status; i++)
            for (int at = 0; at < row.cells.count; at++)
                eh_workbook_put(book, read->line + i, at, row.cells.at[at], row.oddity);
    }
    read->line = EH_MIN(read->line + read->lines, EH_LAST_LINE);
}

static void close_element(void *self, const char *name)
{
    calc *read = self;
    bool muted = read->muted;

    if (read->muted == read->depth--)
        read->muted = 0;
    if (read->wanted < 0 || read->tab != read->wanted)
        return;
    if (!muted && is(name, "p") && read->paragraphs) {
        read->paragraphs--;
    } else if (!muted && is_cell(name)) {
        if (read->in_cell)
            close_cell(read);
        read->in_cell = false;
        read->column = EH_MIN(read->column + read->columns, EH_LAST_COLUMN);
    } else if (!muted && is(name, "table-row")) {
        close_row(read);
    }
    read->book->listening = read->paragraphs && !read->muted;
    read->book->enough = !muted && is(name, "table");
}

bool eh_ods_read(eh_workbook *book, eh_sheet_source source)
{
    calc read = {.book = book, .wanted = -1};
    eh_xml_reader reader = {open_element, close_element, &read};

    if (!eh_workbook_parse(book, "content.xml", reader))
        return false;
    read = (calc){.book = book, .wanted = eh_workbook_choose(book, source), .tab = -1, .line = 1};
    return read.wanted >= 0 && eh_workbook_parse(book, "content.xml", reader);
}
