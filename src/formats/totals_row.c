/* Tells a row that sums up the cards from a card that is called Total War. */
#include "core/number.h"
#include "core/words.h"
#include "formats/card_sheet.h"

#include <math.h>

static const char *const plain[] = {"total", "totals", "total:", "sum", "grand total"};
static const char *const telling[] = {
    "total",  "totals", "subtotal", "subtotals", "sum",   "average",       "averages",
    "avg",    "median", "size",     "gesamt",    "summe", "zwischensumme", "durchschnitt",
    "totale", "totaal", "moyenne",  "итого",     "合計"};
/* Alone, any of these could be a card. */
static const char *const modest[] = {"count",  "mean",  "min",  "max", "minimum", "maximum",
                                     "number", "cards", "deck", "all", "overall", "stdev"};
static const char *const fillers[] = {"sub", "grand", "card",   "of", "in",
                                      "the", "per",   "copies", "no", "qty"};

typedef struct {
    int words, telling, modest, others;
} wording;

static wording wording_of(const eh_sheet *sheet, const char *label)
{
    eh_pool pool = {0};
    eh_strings words = eh_words_in(&pool, label);
    eh_names header = EH_NAMES(sheet->header.cells.at, sheet->header.cells.count);
    wording all = {.words = words.count};

    EH_EACH (word, words) {
        if (EH_IS_ONE_OF(telling, *word))
            all.telling++;
        else if (EH_IS_ONE_OF(modest, *word))
            all.modest++;
        else if (!all.others)
            all.others = !EH_IS_ONE_OF(fillers, *word) && eh_find(header, *word) < 0;
    }
    eh_pool_free(&pool);
    return all;
}

bool eh_names_a_total(const eh_sheet *sheet, const char *label)
{
    wording all = wording_of(sheet, label);

    return !all.others && !eh_same_name(label, "size") &&
           (all.telling || (all.modest && all.words > 1));
}

static double number_in(const eh_sheet_row *row, int at)
{
    double number = 0;
    eh_error unused;

    return eh_read_real(eh_sheet_cell(row, at), -1e18, 1e18, &number, &unused) ? number : 0;
}

/* Whether its cell is the sum of two or more above it, from `first` on. */
static bool adds_up(const eh_sheet_row *row, int at, eh_sheet_rows above, int first)
{
    double number = number_in(row, at);
    double sum = 0;

    for (int i = first; i < above.count && number > 0; i++)
        sum += number_in(&above.at[i], at);
    return above.count - first > 1 && number > 0 && fabs(sum - number) < 1e-9;
}

static bool is_sum(const eh_card_sheet *cards, const eh_sheet_row *row, eh_sheet_rows above,
                   int group)
{
    for (int at = 0; at < EH_MIN(row->cells.count, 16); at++)
        if ((cards->copies_at < 0 || at == cards->copies_at) &&
            (adds_up(row, at, above, 0) || adds_up(row, at, above, group)))
            return true;
    return false;
}

static bool is_words(const char *text)
{
    return text[0] && !eh_is_number_cell(text) && !eh_is_error_cell(text) &&
           !eh_is_placeholder(text);
}

bool eh_is_total(eh_card_sheet *cards, const eh_sheet_row *row, eh_sheet_rows above, int group)
{
    eh_sheet *sheet = &cards->sheet;
    const char *name = eh_sheet_cell(row, cards->name_at);
    const char *label = name;
    bool last = row == &sheet->rows.at[sheet->rows.count - 1];
    int texts = 0;

    if (name[0] && eh_own_card(cards, name) >= 0)
        return false;
    EH_EACH (cell, row->cells) {
        int at = (int)(cell - row->cells.at);
        int column = is_words(*cell) && name[0] ? eh_own_column(cards, at) : -1;

        /* Only numbers add up: a row with an effect is a card. */
        if (column >= 0 && cards->own.columns[column].type == EH_CHOICE)
            return false;
        label = !label[0] && is_words(*cell) ? *cell : label;
        texts += *cell != label && is_words(*cell) && eh_sheet_cell(&sheet->header, at)[0];
    }

    wording all = wording_of(sheet, label);
    bool named = eh_names_a_total(sheet, label);
    bool unnamed = !label[0] && cards->name_at >= 0;

    if (EH_IS_ONE_OF(plain, label) || (named && !texts) ||
        (all.modest && !all.others && !texts && group && group == above.count))
        return true;
    if ((named || (!texts && (all.telling || unnamed || (all.modest && !all.others)))) &&
        is_sum(cards, row, above, group))
        return true;
    if (eh_filled_cells(row) == 1 && cards->copies_at >= 0)
        return false; /* a heading or a note, and no card either */
    if (named || (all.telling && !texts) ||
        (last && !texts && above.count > 1 && cards->copies_at >= 0 &&
         eh_filled_cells(row) < eh_filled_cells(&above.at[above.count - 1]) &&
         adds_up(row, cards->copies_at, above, 0)))
        eh_sheet_doubt(
            sheet, EH_DOUBT_TOTAL, row->line, -1,
            "\"%.200s\" is read as a card, but may be a row of totals; if so, call it Total",
            label);
    return false;
}
