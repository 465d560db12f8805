/* Battlefield's card table: its columns, the printed cards, and reading a deck into the rules. */
#ifndef EH_GAMES_BATTLEFIELD_DECK_H
#define EH_GAMES_BATTLEFIELD_DECK_H

#include "games/battlefield/battlefield.h"

enum { BF_COLUMNS = 7, BF_PRINTED_ROWS = BF_EFFECTS /* a card for each */ };

extern const eh_setting bf_columns[BF_COLUMNS];
extern const char *const bf_printed_cards[BF_PRINTED_ROWS * (1 + BF_COLUMNS)];

/* The switches must have been read. With `level`, a flat card also hits from raised to raised. */
bool bf_read_deck(const eh_setup *setup, bool level, bf_rules *rules, eh_error *error);

/* As eh_game.implied. */
const char *bf_printed_plane(const eh_value *row, int column);

/* Why a cell that is not empty does nothing: under any rules, and under these switches. NULL if it
 * does something. */
const char *bf_why_unread(const eh_value *row, int column);
const char *bf_why_moot(const bf_rules *rules, const eh_value *row, int column);

#endif
