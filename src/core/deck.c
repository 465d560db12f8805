#include "core/deck.h"

#include "core/setting.h"
#include "core/words.h"

#include <string.h>
#include <strings.h>

eh_deck eh_deck_copy(eh_pool *pool, const eh_deck *deck, int extra)
{
    eh_deck copy = *deck;

    copy.names = EH_NEW(pool, const char *, deck->count + extra);
    copy.cells = EH_NEW(pool, eh_value, (deck->count + extra) * deck->column_count);
    for (int card = 0; card < deck->count; card++)
        copy.names[card] = deck->names[card];
    for (int cell = 0; cell < deck->count * deck->column_count; cell++)
        copy.cells[cell] = deck->cells[cell];
    return copy;
}

eh_deck eh_deck_keep(eh_pool *pool, const eh_deck *deck, const eh_deck *like)
{
    int cells = deck->count * deck->column_count;
    int alike = deck->columns == like->columns ? like->count * like->column_count : 0;
    bool same = cells == alike && deck->count == like->count && deck->apart == like->apart;

    for (int cell = 0; same && cell < cells; cell++)
        same = strcmp(deck->cells[cell].text, like->cells[cell].text) == 0 &&
               deck->cells[cell].real == like->cells[cell].real;
    for (int card = 0; same && card < deck->count; card++)
        same = strcmp(deck->names[card], like->names[card]) == 0;
    if (same && cells)
        return *like;

    eh_deck kept = eh_deck_copy(pool, deck, 0);

    for (int cell = 0; cell < cells; cell++) {
        const char *text = kept.cells[cell].text;

        kept.cells[cell].text = cell < alike && strcmp(text, like->cells[cell].text) == 0
                                    ? like->cells[cell].text
                                    : eh_copy(pool, text);
    }
    return kept;
}

static eh_value copies_value(eh_pool *pool, int copies)
{
    return (eh_value){.text = eh_format(pool, "%d", copies), .whole = copies, .real = copies};
}

eh_deck eh_deck_split(eh_pool *pool, const eh_deck *deck, int card)
{
    eh_deck split = eh_deck_copy(pool, deck, 1);
    size_t rest = (size_t)(deck->count - card);

    memcpy(split.names + card + 1, deck->names + card, rest * sizeof *deck->names);
    memcpy(eh_deck_row(&split, card + 1), eh_deck_row(deck, card),
           rest * (size_t)deck->column_count * sizeof *deck->cells);
    split.count++;
    split.apart = card + 1;
    *eh_deck_row(&split, card) = copies_value(pool, eh_deck_row(deck, card)->whole - 1);
    *eh_deck_row(&split, card + 1) = copies_value(pool, 1);
    return split;
}

const char *eh_deck_label(eh_pool *pool, const eh_deck *deck, int card)
{
    return card && card == deck->apart ? eh_format(pool, "%s (one copy)", deck->names[card])
                                       : deck->names[card];
}

bool eh_deck_of_game(eh_pool *pool, const eh_game *game, eh_deck *deck, eh_error *error)
{
    const char *const *text = game->cards;
    eh_deck empty = {.columns = game->columns, .column_count = game->column_count};

    *deck = eh_deck_copy(pool, &empty, game->card_count);
    for (; deck->count < game->card_count; deck->count++) {
        eh_value *row = eh_deck_row(deck, deck->count);

        deck->names[deck->count] = *text++;
        for (int column = 0; column < deck->column_count; column++)
            if (!eh_setting_read(pool, &deck->columns[column], *text++, &row[column], error))
                return EH_AT(error, "card %s", deck->names[deck->count]);
    }
    return true;
}

const char *eh_after_card(const char *key)
{
    static const char start[] = "card.";

    return strncasecmp(key, start, strlen(start)) == 0 ? key + strlen(start) : NULL;
}

eh_address eh_address_of(const eh_deck *deck, const char *key)
{
    const char *name = eh_after_card(key);
    const char *dot = name ? strrchr(name, '.') : NULL;

    if (!dot)
        return (eh_address){-1, -1};

    eh_pool pool = {0};
    int card = eh_find(EH_NAMES(deck->names, deck->count),
                       eh_format(&pool, "%.*s", (int)(dot - name), name));
    int column = eh_find(EH_NAMES(deck->columns, deck->column_count), dot + 1);

    eh_pool_free(&pool);
    return card < 0 || column < 0 ? (eh_address){-1, -1} : (eh_address){card, column};
}

bool eh_deck_set(eh_pool *pool, eh_deck *deck, const char *key, const char *text, eh_error *error)
{
    const char *dot = strrchr(key, '.');

    if (!deck->column_count)
        return EH_REFUSE(error, "this game has no cards");
    if (!dot)
        return EH_REFUSE(error, "name a card and a column, as in card.%s.copies", key);

    const char *name = eh_format(pool, "%.*s", (int)(dot - key), key);
    int card = eh_look_up(EH_NAMES(deck->names, deck->count), name, "card", error);

    if (card < 0)
        return false;

    int column = eh_look_up(EH_NAMES(deck->columns, deck->column_count), dot + 1, "column", error);

    if (column < 0)
        return false;

    eh_setting nameless = deck->columns[column]; /* the key already names it */

    nameless.name = "";
    return eh_setting_read(pool, &nameless, text, &eh_deck_row(deck, card)[column], error);
}
