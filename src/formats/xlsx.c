/* Excel's workbooks: Office Open XML. */
#include "core/words.h"
#include "formats/workbook.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_LINKS = 4096, MOST_FORMATS = 4096, MOST_STYLES = 1 << 16 };

typedef struct {
    const char *id, *part;
} relation;

typedef struct {
    eh_workbook *book;
    EH_LIST(relation) links;
    const char *strings_part, *styles_part;
    eh_strings strings;
    EH_LIST(int) date_formats;
    EH_LIST(bool) is_date; /* by style */
    bool in_styles, phonetic, from_1904, stale;

    eh_tab *surveyed; /* NULL once the tab is read in earnest */
    int line, column, style;
    char type[4];
    bool hidden, formula, valued;
} excel;

static bool is(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static bool is_on(const char *text)
{
    return is(text, "1") || is(text, "true");
}

/* -1 if it is none. */
static int whole_of(const char *text)
{
    char *end = NULL;
    long number = strtol(text, &end, 10);

    return end > text && number >= 0 ? (int)EH_MIN(number, EH_LAST_LINE) : -1;
}

static void open_link(void *self, const char *name, const char **attributes)
{
    excel *read = self;
    eh_workbook *book = read->book;

    if (!is(name, "Relationship"))
        return;

    const char *target = eh_workbook_keep(book, eh_attribute(attributes, "Target"));
    const char *kind = strrchr(eh_attribute(attributes, "Type"), '/');
    const char *part = target[0] == '/' ? target + 1 : eh_format(&book->pool, "xl/%s", target);

    if (kind && is(kind, "/sharedStrings"))
        read->strings_part = part;
    else if (kind && is(kind, "/styles"))
        read->styles_part = part;
    else if (read->links.count < MOST_LINKS)
        EH_PUSH(&book->pool, read->links,
                (relation){eh_workbook_keep(book, eh_attribute(attributes, "Id")), part});
}

static void open_in_book(void *self, const char *name, const char **attributes)
{
    excel *read = self;

    if (is(name, "workbookPr"))
        read->from_1904 |= is_on(eh_attribute(attributes, "date1904"));
    if (is(name, "calcPr"))
        read->stale = is_on(eh_attribute(attributes, "fullCalcOnLoad"));
    if (!is(name, "sheet"))
        return;

    int found = eh_find_exact(EH_NAMES(read->links.at, read->links.count),
                              eh_attribute(attributes, "id"), 0);
    const char *state = eh_attribute(attributes, "state");

    eh_workbook_add_tab(read->book, eh_attribute(attributes, "name"),
                        found < 0 ? "" : read->links.at[found].part,
                        state[0] && !is(state, "visible"));
}

/* What is quoted, bracketed or escaped is only decoration. */
static bool shows_a_date(const char *code)
{
    for (; *code; code++) {
        if (strchr("ymdhsYMDHS", *code))
            return true;
        if (*code == '"' || *code == '[')
            code = strchr(code + 1, *code == '[' ? ']' : '"');
        else if (strchr("\\_*", *code) && code[1])
            code++;
        if (!code)
            break;
    }
    return false;
}

static void open_style(void *self, const char *name, const char **attributes)
{
    excel *read = self;
    int format = whole_of(eh_attribute(attributes, "numFmtId"));

    read->in_styles |= is(name, "cellXfs");
    if (is(name, "numFmt") && read->date_formats.count < MOST_FORMATS &&
        shows_a_date(eh_attribute(attributes, "formatCode")))
        EH_PUSH(&read->book->pool, read->date_formats, format);
    if (!is(name, "xf") || !read->in_styles || read->is_date.count == MOST_STYLES)
        return;

    bool date = (format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
                (format >= 45 && format <= 47) || (format >= 50 && format <= 58);

    EH_EACH (own, read->date_formats)
        date |= *own == format;
    EH_PUSH(&read->book->pool, read->is_date, date);
}

static void close_style(void *self, const char *name)
{
    ((excel *)self)->book->enough = is(name, "cellXfs");
}

/* A string is the text of its runs, without their guides to pronunciation. */
static void open_string(void *self, const char *name, const char **attributes)
{
    excel *read = self;

    (void)attributes;
    read->phonetic |= is(name, "rPh");
    read->book->listening = is(name, "t") && !read->phonetic;
}

/* Excel writes a control character as _x000D_, and the _ that starts such a text as _x005F_. */
static const char *unescaped(eh_text *text)
{
    char *end = text->data;

    if (!text->length)
        return "";
    for (const char *at = text->data; *at; at++) {
        bool escape = *at == '_' && eh_starts_with(at, "_x00") && at[4] &&
                      strchr("01234567", at[4]) && isxdigit((unsigned char)at[5]) && at[6] == '_';
        long code = escape ? strtol(at + 4, NULL, 16) : *at;

        *end++ = (char)(code ? code : ' ');
        at += escape ? 6 : 0;
    }
    *end = '\0';
    return text->data;
}

static void close_string(void *self, const char *name)
{
    excel *read = self;
    eh_workbook *book = read->book;

    book->listening = false;
    read->phonetic &= !is(name, "rPh");
    if (is(name, "si")) {
        EH_PUSH(&book->pool, read->strings, eh_workbook_keep(book, unescaped(&book->text)));
        eh_text_clear(&book->text);
    }
}

/* Reads "BC12", and returns what follows. */
static const char *read_address(const char *text, int *line, int *column)
{
    *column = 0;
    for (; *text >= 'A' && *text <= 'Z'; text++)
        *column = EH_MIN(26 * *column + *text - 'A' + 1, EH_LAST_COLUMN + 1);
    --*column;
    *line = whole_of(text);
    return text + strspn(text, "0123456789");
}

static void open_merge(excel *read, const char *range)
{
    eh_merged merged = {0};

    range = read_address(range, &merged.line, &merged.column);
    read_address(range + (*range == ':'), &merged.lines, &merged.columns);
    merged.lines -= merged.line - 1;
    merged.columns -= merged.column - 1;
    eh_workbook_merge(read->book, merged);
}

static void open_in_tab(void *self, const char *name, const char **attributes)
{
    excel *read = self;
    const char *address = eh_attribute(attributes, "r");

    open_string(self, name, attributes);
    if (is(name, "row")) {
        read->line = address[0] ? whole_of(address) : read->line + 1;
        read->column = -1;
        read->hidden = is_on(eh_attribute(attributes, "hidden"));
    } else if (is(name, "c")) {
        read->column++;
        if (address[0])
            read_address(address, &read->line, &read->column);
        read->style = whole_of(eh_attribute(attributes, "s"));
        snprintf(read->type, sizeof read->type, "%.3s", eh_attribute(attributes, "t"));
        read->formula = read->valued = false;
        eh_text_clear(&read->book->text);
    } else if (is(name, "v")) {
        read->valued = read->book->listening = true;
    } else if (is(name, "f")) {
        read->formula = true;
    } else if (is(name, "mergeCell") && !read->surveyed) {
        open_merge(read, eh_attribute(attributes, "ref"));
    }
}

static const char *date_text(const excel *read, double days, char buffer[static 32])
{
    time_t seconds = (time_t)llround((days - (read->from_1904 ? 24107 : 25569)) * 86400);
    struct tm parts;

    gmtime_r(&seconds, &parts);
    if (days < 1)
        strftime(buffer, 32, "%H:%M:%S", &parts);
    else if (seconds % 86400)
        strftime(buffer, 32, "%Y-%m-%dT%H:%M:%S", &parts);
    else
        strftime(buffer, 32, "%Y-%m-%d", &parts);
    return buffer;
}

static void put_cell(excel *read)
{
    eh_workbook *book = read->book;
    const char *text = unescaped(&book->text);
    const char *oddity = is(read->type, "d") ? EH_DATE_ROW : NULL;
    char buffer[32];

    if (!text[0]) {
        text = read->formula && !(read->valued && is(read->type, "str")) ? EH_NO_VALUE_SAVED : "";
    } else if (is(read->type, "s")) {
        int index = whole_of(text);

        if (index < 0 || index >= read->strings.count)
            eh_workbook_damaged(book, "a cell's text is missing");
        else
            text = read->strings.at[index];
    } else if (is(read->type, "b")) {
        text = is_on(text) ? "true" : "false";
    } else if (!read->type[0] || is(read->type, "n")) {
        double days = strtod(text, NULL);

        text = eh_workbook_number(book, text, buffer);
        if (read->style >= 0 && read->style < read->is_date.count &&
            read->is_date.at[read->style] && days >= 0 && days < 3e6) {
            text = date_text(read, days, buffer);
            oddity = EH_DATE_ROW;
        } else if (read->formula && read->stale && is(text, "0")) {
            oddity = "a formula is read as 0, which may only stand in for its value; open the "
                     "workbook in a spreadsheet program, recalculate it, and save it again";
        }
    }
    eh_workbook_put(book, read->line, read->column, text, read->hidden ? EH_HIDDEN_ROW : oddity);
}

static void close_in_tab(void *self, const char *name)
{
    excel *read = self;

    read->book->listening = false;
    read->phonetic &= !is(name, "rPh");
    if (is(name, "c") && read->surveyed)
        read->surveyed->filled = read->book->enough = read->book->text.length || read->formula;
    else if (is(name, "c"))
        put_cell(read);
}

bool eh_xlsx_read(eh_workbook *book, eh_sheet_source source)
{
    excel read = {.book = book};
    eh_xml_reader cells = {open_in_tab, close_in_tab, &read};

    if (!eh_workbook_parse(book, "xl/_rels/workbook.xml.rels",
                           (eh_xml_reader){open_link, NULL, &read}) ||
        !eh_workbook_parse(book, "xl/workbook.xml", (eh_xml_reader){open_in_book, NULL, &read}))
        return false;
    EH_EACH (tab, book->tabs) {
        read.surveyed = tab;
        if (!source.tab && !tab->hidden && !eh_workbook_parse(book, tab->part, cells))
            return false;
    }

    int tab = eh_workbook_choose(book, source);

    read.surveyed = NULL;
    read.line = 0;
    return tab >= 0 &&
           (!read.styles_part ||
            eh_workbook_parse(book, read.styles_part,
                              (eh_xml_reader){open_style, close_style, &read})) &&
           (!read.strings_part || !eh_workbook_has(book, read.strings_part) ||
            eh_workbook_parse(book, read.strings_part,
                              (eh_xml_reader){open_string, close_string, &read})) &&
           eh_workbook_parse(book, book->tabs.at[tab].part, cells);
}
