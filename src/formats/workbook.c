#include "formats/workbook.h"

#include "core/words.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

enum { LARGEST_FILE = 32 << 20, MOST_KEPT = 16 << 20, MOST_TABS = 256, COST_OF_A_TEXT = 48 };

bool eh_is_workbook(const char *path)
{
    struct stat status;
    char start[4] = {0};
    /* A pipe can be read only once. */
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;

    if (!file)
        return false;

    bool zipped = fread(start, sizeof start, 1, file) && memcmp(start, "PK\3\4", sizeof start) == 0;

    fclose(file);
    return zipped;
}

static bool has_room(eh_workbook *book, const char *text)
{
    book->kept += strlen(text) + COST_OF_A_TEXT;
    return book->kept <= MOST_KEPT || eh_workbook_too_large(book, "16 MiB of text");
}

const char *eh_workbook_keep(eh_workbook *book, const char *text)
{
    return has_room(book, text) ? eh_copy(&book->pool, text) : "";
}

void eh_workbook_add_tab(eh_workbook *book, const char *name, const char *part, bool hidden)
{
    if (book->tabs.count == MOST_TABS)
        eh_workbook_too_large(book, "256 tabs");
    else
        EH_PUSH(&book->pool, book->tabs,
                (eh_tab){eh_tidy(&book->pool, eh_workbook_keep(book, name)), part, hidden, false});
}

static int find_tab(eh_workbook *book, const char *name)
{
    eh_names names = EH_NAMES(book->tabs.at, book->tabs.count);
    int tab = eh_find_exact(names, name, 0);

    return tab < 0 ? eh_look_up(names, name, "tab", book->error) : tab;
}

int eh_workbook_choose(eh_workbook *book, eh_sheet_source source)
{
    eh_sheet *sheet = book->sheet;
    eh_strings shown = {0};
    const char *name = source.tab;

    EH_EACH (tab, book->tabs)
        if (tab->filled && !tab->hidden)
            EH_PUSH(&book->pool, shown, tab->name);

    const char *all = eh_join_words(&book->pool, shown, "and");
    int usual = source.usual_tab ? eh_find(EH_NAMES(shown.at, shown.count), source.usual_tab) : -1;

    if (!name && shown.at && (shown.count == 1 || usual >= 0))
        name = shown.at[EH_MAX(usual, 0)];
    if (!name && shown.at)
        eh_error_set(book->error, EH_BAD_INPUT,
                     "there are the tabs %.900s; name one, as in \"FILE#%.200s\"", all,
                     shown.at[0]);
    else if (!name || !book->tabs.count)
        eh_error_set(book->error, EH_BAD_INPUT,
                     "every tab is empty or hidden; fill one, or name "
                     "a hidden one, as in \"FILE#TAB\"");

    int tab = name && !book->error->status ? find_tab(book, name) : -1;

    if (tab < 0) {
        eh_error_place(book->error, "%s", source.path);
        return -1;
    }
    sheet->tab = eh_copy(sheet->pool, book->tabs.at[tab].name);
    sheet->reading.file = eh_format(sheet->pool, "%s#%s", source.path, sheet->tab);
    if (!source.tab && shown.count > 1 && strcmp(source.usual_tab, "cards") == 0)
        eh_sheet_doubt(sheet, EH_DOUBT_TAB, 0, -1,
                       "no tab is named, so of %.900s only this one is read", all);
    return tab;
}

static bool spend_cells(eh_workbook *book, int count)
{
    book->cells += count;
    return !book->error->status &&
           (book->cells <= EH_MAX_SHEET_CELLS || eh_workbook_too_large(book, "100,000 cells"));
}

static void add_oddity(eh_workbook *book, eh_sheet_row *row, const char *oddity)
{
    if (!row->oddity)
        row->oddity = oddity;
    else if (oddity && !strstr(row->oddity, oddity))
        row->oddity = eh_format(book->sheet->pool, "%s; also, %s", row->oddity, oddity);
}

static void set_cell(eh_workbook *book, eh_sheet_row *row, int column, const char *text)
{
    if (!spend_cells(book, EH_MAX(1, column + 1 - row->cells.count)))
        return;
    while (row->cells.count <= column)
        EH_PUSH(book->sheet->pool, row->cells, "");
    row->cells.at[column] = text;
}

void eh_workbook_put(eh_workbook *book, int line, int column, const char *text, const char *oddity)
{
    eh_sheet *sheet = book->sheet;

    if (!text[0] || book->error->status || !has_room(book, text))
        return;
    text = eh_tidy(sheet->pool, text);
    if (!text[0])
        return;
    if (!sheet->rows.count || line > sheet->rows.at[sheet->rows.count - 1].line)
        EH_PUSH(sheet->pool, sheet->rows, (eh_sheet_row){.line = line});

    eh_sheet_row *row = &sheet->rows.at[sheet->rows.count - 1];

    if (line < EH_MAX(1, row->line) || line >= EH_LAST_LINE || column < row->cells.count ||
        column >= EH_LAST_COLUMN)
        eh_workbook_damaged(book, "a cell is out of place");
    set_cell(book, row, column, text);
    add_oddity(book, row, oddity);
}

void eh_workbook_merge(eh_workbook *book, eh_merged merged)
{
    if (spend_cells(book, 1))
        EH_PUSH(&book->pool, book->merges, merged);
}

const char *eh_workbook_number(eh_workbook *book, const char *text, char buffer[static 32])
{
    char *end = NULL;
    double number = strtod(text, &end);

    if (end == text || end[strspn(end, " \n")] || !isfinite(number))
        eh_workbook_damaged(book, "a number is none");
    snprintf(buffer, 32, "%.15g", number + 0.0);
    return buffer;
}

static int by_line(const void *line, const void *row)
{
    return *(const int *)line - ((const eh_sheet_row *)row)->line;
}

/* A value that is merged down the rows holds for each of them. */
static void fill_merged(eh_workbook *book, const eh_merged *merged)
{
    eh_sheet_rows rows = book->sheet->rows;
    eh_sheet_row *top =
        bsearch(&merged->line, rows.at, (size_t)rows.count, sizeof *rows.at, by_line);
    const char *text = top ? eh_sheet_cell(top, merged->column) : "";

    if (!text[0])
        return;
    if (merged->columns > 1 && top->cells.count > merged->column + 1)
        add_oddity(book, top, "a cell is merged across columns, and counts only for the first");
    for (eh_sheet_row *row = top + 1; row < rows.at + rows.count && !book->error->status &&
                                      row->line - top->line < merged->lines;
         row++) {
        set_cell(book, row, merged->column, text);
        add_oddity(book, row,
                   "a cell is merged with the one above, and is read as having its value");
    }
}

static bool read_book(eh_workbook *book, eh_sheet_source source)
{
    if (eh_workbook_has(book, "xl/workbook.xml"))
        eh_xlsx_read(book, source);
    else if (eh_workbook_has(book, "content.xml"))
        eh_ods_read(book, source);
    else
        return EH_REFUSE(book->error,
                         "%s: this is a workbook or archive of another kind than .xlsx and .ods; "
                         "export it as one of those, or as CSV",
                         source.path);
    if (!book->error->status && !book->sheet->rows.count)
        return EH_REFUSE(book->error, "%s: the tab is empty", book->sheet->reading.file);
    EH_EACH (merged, book->merges)
        if (!book->error->status)
            fill_merged(book, merged);
    return !book->error->status;
}

static bool read_file(eh_sheet *sheet, eh_sheet_source source, eh_strings *tabs, eh_error *error)
{
    eh_workbook book = {.sheet = sheet, .error = error};
    struct stat status;

    *error = (eh_error){0};
    if (stat(source.path, &status) == 0 && status.st_size > LARGEST_FILE)
        return eh_workbook_too_large(&book, "32 MiB");
    book.zip = zip_open(source.path, ZIP_RDONLY, NULL);
    if (!book.zip)
        return eh_workbook_damaged(&book, "it does not unzip");

    bool sound = read_book(&book, source);

    EH_EACH (tab, book.tabs)
        if (tab->filled && !tab->hidden)
            EH_PUSH(sheet->pool, *tabs, eh_copy(sheet->pool, tab->name));
    zip_discard(book.zip);
    eh_text_free(&book.text);
    eh_pool_free(&book.pool);
    return sound;
}

bool eh_workbook_read(eh_sheet *sheet, eh_sheet_source source, eh_error *error)
{
    return read_file(sheet, source, &(eh_strings){0}, error);
}

eh_strings eh_workbook_tabs(eh_pool *pool, const char *path)
{
    eh_sheet sheet = {.pool = pool, .reading.file = path};
    eh_strings tabs = {0};

    read_file(&sheet, (eh_sheet_source){.path = path}, &tabs, &(eh_error){0});
    return tabs;
}
