/* How a sheet was read: what became of each column, and where the reader may have been wrong. */
#ifndef EH_FORMATS_READING_H
#define EH_FORMATS_READING_H

#include "core/pool.h"

#include <evenhand/setting.h>

typedef enum {
    EH_DOUBT_TAB,
    EH_DOUBT_HEADER,
    EH_DOUBT_NAMES,
    EH_DOUBT_COPIES,
    EH_DOUBT_TOTAL,
    EH_DOUBT_ROW,
    EH_DOUBT_COLUMN,
    EH_DOUBT_SWITCH,
    EH_DOUBT_NUMBER,
    EH_DOUBT_CELL,
} eh_doubt_kind;

typedef struct eh_doubt {
    eh_doubt_kind kind;
    const char *file;
    int line;           /* 0 unless it is about one row */
    const char *column; /* its heading; NULL unless it is about one column */
    const char *text;
} eh_doubt;

typedef EH_LIST(eh_doubt) eh_doubts;

/* The first are those of eh_type. */
typedef enum { EH_AS_NAMES = EH_WORDS + 1, EH_AS_COPIES, EH_AS_NOTHING } eh_read_as;

typedef struct eh_column_reading {
    const char *heading;
    const char *key; /* NULL if it is ignored */
    eh_read_as as;
} eh_column_reading;

/* One of the game's own cards, whose name a sheet writes in another way. */
typedef struct eh_typed_name {
    const char *card, *typed;
} eh_typed_name;

typedef EH_LIST(eh_typed_name) eh_typed_names;

typedef struct eh_sheet_reading {
    const char *file;
    const char *table; /* NULL for cards */
    int header_line, rows;
    EH_LIST(eh_column_reading) columns;
    eh_doubts doubts;
    eh_typed_names spellings;
} eh_sheet_reading;

typedef EH_LIST(eh_sheet_reading) eh_sheet_readings;

extern const struct eh_schema eh_doubts_schema, eh_typed_names_schema, eh_sheet_readings_schema;

/* With its place first. */
const char *eh_doubt_words(eh_pool *pool, const eh_doubt *doubt);

eh_doubts eh_doubts_of(eh_pool *pool, eh_sheet_readings readings);
/* Of two sheets that spell a card, the first counts. */
eh_typed_names eh_typed_names_of(eh_pool *pool, eh_sheet_readings readings);

#endif
