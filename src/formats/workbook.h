/* Reads a tab of an .xlsx or .ods workbook, within limits on time and memory. */
#ifndef EH_FORMATS_WORKBOOK_H
#define EH_FORMATS_WORKBOOK_H

#include "formats/sheet.h"

/* By its first bytes. */
bool eh_is_workbook(const char *path);

/* Fills the sheet's rows, tab and file. An error starts with the path. */
bool eh_workbook_read(eh_sheet *sheet, eh_sheet_source source, eh_error *error);
/* The names of those that are shown and filled; none if it is damaged. */
eh_strings eh_workbook_tabs(eh_pool *pool, const char *path);

/* The rest is for the reader of each format. */

enum { EH_LAST_LINE = 1 << 24, EH_LAST_COLUMN = 1 << 14 };

typedef struct eh_tab {
    const char *name, *part;
    bool hidden, filled;
} eh_tab;

/* Lines count from 1, and columns from 0. */
typedef struct eh_merged {
    int line, column, lines, columns;
} eh_merged;

typedef struct eh_workbook {
    eh_pool pool;
    eh_sheet *sheet;
    eh_error *error; /* once it is set, nothing more is parsed */
    struct zip *zip;
    size_t unpacked, kept; /* bytes */
    int cells, tags;
    EH_LIST(eh_tab) tabs;
    EH_LIST(eh_merged) merges;
    eh_text text; /* what lies between tags is added while `listening` is set */
    bool listening;
    bool enough; /* the rest of the part is not needed */
} eh_workbook;

/* Names come without their prefixes. */
typedef struct eh_xml_reader {
    void (*open)(void *self, const char *name, const char **attributes);
    void (*close)(void *self, const char *name); /* may be NULL */
    void *self;
} eh_xml_reader;

/* In workbook_xml.c. */
bool eh_workbook_has(const eh_workbook *book, const char *part);
bool eh_workbook_parse(eh_workbook *book, const char *part, eh_xml_reader reader);
/* By its name without a prefix; "" if it is not there. */
const char *eh_attribute(const char **attributes, const char *name);
/* Each sets the error, unless there is one, and returns false. */
bool eh_workbook_damaged(eh_workbook *book, const char *cause);
bool eh_workbook_too_large(eh_workbook *book, const char *limit);

/* A copy in the workbook's pool, which counts towards its limit. */
const char *eh_workbook_keep(eh_workbook *book, const char *text);
void eh_workbook_add_tab(eh_workbook *book, const char *name, const char *part, bool hidden);
/* Once all are listed, with whether they are filled. -1 on an error. */
int eh_workbook_choose(eh_workbook *book, eh_sheet_source source);
/* Cells must come in reading order. `oddity` may be NULL. */
void eh_workbook_put(eh_workbook *book, int line, int column, const char *text, const char *oddity);
void eh_workbook_merge(eh_workbook *book, eh_merged merged);
/* To the 15 digits that a spreadsheet shows. */
const char *eh_workbook_number(eh_workbook *book, const char *text, char buffer[static 32]);

#define EH_HIDDEN_ROW "this row is hidden, but counts all the same; delete it if it should not"
#define EH_DATE_ROW                                                                                \
    "this row has a date or a time, which is read as text; if you typed something like 1-2 or "    \
    "3/4, format the cell as text and type it again"

bool eh_xlsx_read(eh_workbook *book, eh_sheet_source source);
bool eh_ods_read(eh_workbook *book, eh_sheet_source source);

#endif
