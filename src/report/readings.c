#include "report/readings.h"

#include "report/phrase.h"

void eh_report_readings(eh_page *page, eh_sheet_readings readings)
{
    static const char *const words[] = {"whole numbers",
                                        "numbers",
                                        "a switch",
                                        "choices",
                                        "dice",
                                        "text",
                                        "the names",
                                        "the number of copies",
                                        "nothing: it is ignored"};
    eh_pool *pool = &page->pool;

    EH_EACH (reading, readings) {
        eh_say(page, EH_HEADING, "How %s was read", reading->file);
        eh_say(page, EH_LINE, "%s of %s, below the header on line %d.",
               eh_counted(pool, (uint64_t)reading->rows, "row"),
               reading->table ? eh_format(pool, "tables.%s", reading->table) : "cards",
               reading->header_line);

        eh_part *grid = eh_grid(page, "lll", "Heading|Column|Read as");

        EH_EACH (column, reading->columns)
            EH_ROW(page, grid, column->heading, column->key ? column->key : "", words[column->as]);
    }
    eh_report_doubts(page, eh_doubts_of(pool, readings));
}

void eh_report_doubts(eh_page *page, eh_doubts doubts)
{
    if (doubts.count)
        eh_say(page, EH_HEADING, "Check that the sheets were read as you meant");
    EH_EACH (doubt, doubts)
        eh_say(page, EH_PARAGRAPH, "%s.", eh_doubt_words(&page->pool, doubt));
}
