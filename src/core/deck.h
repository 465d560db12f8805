/* A card table: named rows of typed cells, `copies` first. */
#ifndef EH_CORE_DECK_H
#define EH_CORE_DECK_H

#include "core/pool.h"

#include <evenhand/game.h>

typedef struct eh_deck {
    const eh_setting *columns;
    int column_count, count;
    const char **names;
    eh_value *cells;
    int apart; /* unless 0: a row that is one copy of the row before it, with the same name */
} eh_deck;

/* For arrays with an entry for each row of any deck. */
enum { EH_DECK_ROOM = EH_MAX_LARGE_DECK + 1 };

static inline int eh_most_rows(const eh_game *game)
{
    return game->large_deck ? EH_MAX_LARGE_DECK : EH_MAX_CARDS;
}

static inline eh_value *eh_deck_row(const eh_deck *deck, int card)
{
    return deck->cells + (ptrdiff_t)card * deck->column_count;
}

/* The game's own cards; it has no rows if the game has no cards. */
bool eh_deck_of_game(eh_pool *pool, const eh_game *game, eh_deck *deck, eh_error *error);

/* A copy that can be changed, with room for `extra` more rows. */
eh_deck eh_deck_copy(eh_pool *pool, const eh_deck *deck, int extra);

/* Copies it to the pool, texts and all, but shares what it can with `like`. */
eh_deck eh_deck_keep(eh_pool *pool, const eh_deck *deck, const eh_deck *like);

/* A copy in which one of the card's copies is a row of its own, right after it. */
eh_deck eh_deck_split(eh_pool *pool, const eh_deck *deck, int card);

/* The card's name, which for a copy apart says so. */
const char *eh_deck_label(eh_pool *pool, const eh_deck *deck, int card);

/* What follows "card." in a key of --set; NULL if it starts otherwise. */
const char *eh_after_card(const char *key);

typedef struct eh_address {
    int card, column;
} eh_address;

/* Of the cell that "card.NAME.COLUMN" names; both are -1 if the key names none. */
eh_address eh_address_of(const eh_deck *deck, const char *key);

/* Changes the cell that "NAME.COLUMN" names. */
bool eh_deck_set(eh_pool *pool, eh_deck *deck, const char *key, const char *text, eh_error *error);

#endif
