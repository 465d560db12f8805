#include "report/card_table.h"

#include "core/words.h"

#include <string.h>

enum { MOST_SHEET_COLUMNS = 7, LONGEST_DICE = 9 };

static bool is_cost(const char *column)
{
    return eh_same_name(column, "cost") || eh_same_name(column, "price");
}

/* Whether it holds numbers or dice, such as 2d6+1. */
static bool holds_numbers(eh_card_rows deck, const char *column)
{
    bool any = false;

    EH_EACH (row, deck) {
        const eh_scalar *value = eh_entry_at(row->cells, column);
        const char *text = value && value->kind == EH_TEXT_VALUE ? value->text : "";

        if (value && eh_is_number(*value) && value->number != 0)
            return true;
        if (text[strspn(text, "0123456789d+-.")] || strlen(text) > LONGEST_DICE)
            return false;
        any |= strpbrk(text, "123456789") != NULL;
    }
    return any;
}

/* The sheet's columns that go before the measures, or those that go after them. */
static eh_strings sheet_columns(eh_pool *pool, eh_card_rows deck, bool before)
{
    eh_strings columns = {0};

    for (int i = 0; deck.count && i < deck.at->cells.count; i++) {
        const char *column = deck.at->cells.at[i].key;

        if (is_cost(column) == before && columns.count < MOST_SHEET_COLUMNS &&
            (before || holds_numbers(deck, column)))
            EH_PUSH(pool, columns, column);
    }
    return columns;
}

static void add_headings(eh_pool *pool, eh_part *grid, eh_strings names, const char *letter)
{
    EH_EACH (name, names) {
        EH_PUSH(pool, grid->cells, eh_label_words(pool, *name));
        grid->alignment = eh_format(pool, "%s%s", grid->alignment, letter);
    }
}

eh_part *eh_card_grid(eh_page *page, eh_card_rows deck, const char *alignment, const char *header)
{
    eh_pool *pool = &page->pool;
    eh_part *grid = eh_grid(page, "l", "Card");
    eh_strings measures = eh_split(pool, header, '|');

    grid->sortable = true;
    grid->text = eh_format(pool, "Card|%s", header);
    add_headings(pool, grid, sheet_columns(pool, deck, true), "r");
    for (int i = 0; alignment[i]; i++)
        EH_PUSH(pool, grid->cells, i < measures.count ? measures.at[i] : "");
    grid->alignment = eh_format(pool, "%s%s", grid->alignment, alignment);
    add_headings(pool, grid, sheet_columns(pool, deck, false), "R");
    return grid;
}

static void add_values(eh_pool *pool, eh_strings *texts, eh_entries own, eh_strings columns)
{
    EH_EACH (column, columns) {
        const eh_scalar *value = eh_entry_at(own, *column);

        EH_PUSH(pool, *texts, value ? eh_scalar_text(pool, *value) : "");
    }
}

void eh_card_grid_add(eh_page *page, eh_part *grid, eh_card_rows deck, const char *card,
                      const char *const *cells, int count)
{
    eh_pool *pool = &page->pool;
    eh_pool scratch = {0};
    int row = eh_find_exact(EH_NAMES(deck.at, deck.count), card, 0);
    eh_entries own = row < 0 ? (eh_entries){0} : deck.at[row].cells;
    eh_strings after = sheet_columns(&scratch, deck, false);
    eh_strings texts = {0};

    EH_PUSH(pool, texts, card);
    add_values(pool, &texts, own, sheet_columns(&scratch, deck, true));
    for (int i = 0; texts.count + after.count < (int)strlen(grid->alignment); i++)
        EH_PUSH(pool, texts, i < count ? cells[i] : "");
    add_values(pool, &texts, own, after);
    eh_grid_add(page, grid, texts.at, texts.count);
    eh_pool_free(&scratch);
}
