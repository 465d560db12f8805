#include "formats/reading.h"

#include "core/words.h"
#include "formats/schema.h"

static const char *const kinds[] = {"tab", "header", "names",  "copies", "total",
                                    "row", "column", "switch", "number", "cell"};
static const char *const uses[] = {"whole", "number", "switch", "choice", "dice",
                                   "text",  "names",  "copies", "ignored"};

static const eh_schema doubt_schema = {
    .title = "doubt",
    EH_OBJECT(eh_doubt, EH_FIELD_AS(eh_doubt, kind, EH_ONE_OF(kinds)), EH_FIELD(eh_doubt, file),
              EH_FIELD_IF(eh_doubt, line, EH_OPTIONAL), EH_FIELD_IF(eh_doubt, column, EH_OPTIONAL),
              EH_FIELD(eh_doubt, text))};

const eh_schema eh_doubts_schema = {
    .form = EH_FORM_LIST, .size = sizeof(eh_doubts), .item = &doubt_schema};

const eh_schema eh_typed_names_schema = {
    EH_MAP(&eh_text_schema, eh_typed_name, offsetof(eh_typed_name, typed), &eh_text_schema)};

static const eh_schema column_schema = {
    EH_OBJECT(eh_column_reading, EH_FIELD(eh_column_reading, heading),
              EH_FIELD_IF(eh_column_reading, key, EH_NULLABLE),
              EH_FIELD_AS(eh_column_reading, as, EH_ONE_OF(uses)))};

static const eh_schema reading_schema = {
    EH_OBJECT(eh_sheet_reading, EH_FIELD(eh_sheet_reading, file),
              EH_FIELD_IF(eh_sheet_reading, table, EH_NULLABLE),
              EH_FIELD(eh_sheet_reading, header_line), EH_FIELD(eh_sheet_reading, rows),
              EH_FIELD_AS(eh_sheet_reading, columns, EH_LIST_OF(&column_schema)),
              EH_FIELD_AS(eh_sheet_reading, doubts, &eh_doubts_schema))};

const eh_schema eh_sheet_readings_schema = {
    .form = EH_FORM_LIST, .size = sizeof(eh_sheet_readings), .item = &reading_schema};

const char *eh_doubt_words(eh_pool *pool, const eh_doubt *doubt)
{
    return doubt->line ? eh_format(pool, "%s:%d: %s", doubt->file, doubt->line, doubt->text)
                       : eh_format(pool, "%s: %s", doubt->file, doubt->text);
}

eh_doubts eh_doubts_of(eh_pool *pool, eh_sheet_readings readings)
{
    eh_doubts all = {0};

    EH_EACH (reading, readings)
        EH_EACH (doubt, reading->doubts)
            EH_PUSH(pool, all, *doubt);
    return all;
}

eh_typed_names eh_typed_names_of(eh_pool *pool, eh_sheet_readings readings)
{
    eh_typed_names all = {0};

    EH_EACH (reading, readings)
        EH_EACH (spelling, reading->spellings)
            if (eh_find_exact(EH_NAMES(all.at, all.count), spelling->card, 0) < 0)
                EH_PUSH(pool, all, *spelling);
    return all;
}
