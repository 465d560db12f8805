#include "formats/csv.h"

#include <math.h>
#include <string.h>

bool eh_csv_needs_guard(const char *text)
{
    return strspn(text + strspn(text, "'"), "=+-@") > 0;
}

void eh_csv_text(eh_text *csv, const char *text)
{
    bool quoted = strpbrk(text, ",;\"\t\r\n");

    if (!quoted && !eh_csv_needs_guard(text)) {
        eh_text_put(csv, text, strlen(text));
        return;
    }
    eh_text_add(csv, "%s%s", quoted ? "\"" : "", eh_csv_needs_guard(text) ? "'" : "");
    for (; *text; text++) {
        eh_text_put(csv, text, 1);
        if (*text == '"')
            eh_text_put(csv, text, 1);
    }
    eh_text_add(csv, "%s", quoted ? "\"" : "");
}

void eh_csv_number(eh_text *csv, double number)
{
    if (isfinite(number))
        eh_text_add(csv, "%.15g", number);
}

void eh_csv_deck(eh_text *csv, const eh_deck *deck)
{
    eh_text_add(csv, "card");
    for (int column = 0; column < deck->column_count; column++) {
        eh_text_add(csv, ",");
        eh_csv_text(csv, deck->columns[column].name);
    }
    for (int card = 0; card < deck->count; card++) {
        const eh_value *row = eh_deck_row(deck, card);

        eh_text_add(csv, "\n");
        eh_csv_text(csv, deck->names[card]);
        for (int column = 0; column < deck->column_count; column++) {
            eh_type type = deck->columns[column].type;

            eh_text_add(csv, ",");
            if (type == EH_WHOLE || type == EH_REAL)
                eh_text_add(csv, "%s", row[column].text);
            else
                eh_csv_text(csv, row[column].text);
        }
    }
    eh_text_add(csv, "\n");
}
