/* What a cell with a repertoire counts in each game. They are figures that no user names, so they
 * are tallied, saved and paired like any other: each function gives a column. */
#ifndef EH_ENGINE_COUNTERS_H
#define EH_ENGINE_COUNTERS_H

#include "engine/repertoire.h"

/* The rest, down to the restrictions, is counted where the cell `counts_choices`, over all seats.
 * Only a real choice counts: one in which its player may pick from two options or more. */

/* A card is taken as in eh_phrase_takes. A turn that offers or takes it twice counts once. */
typedef enum {
    EH_CARD_OFFERS, /* turns */
    EH_CARD_TAKES,
    EH_CARD_TAKE_TURNS, /* the sum of their numbers, from 1; divide by the takes for the mean */
    EH_CARD_TAKERS,     /* seats that took it at all */
    EH_CARD_COUNTERS
} eh_card_counter;

int eh_card_counter_column(const eh_cell *cell, int card, eh_card_counter counter);

/* Only the first so many of the repertoire's are counted. */
enum { EH_COUNTED_KINDS = 128, EH_COUNTED_OPTIONS = 256 };

typedef enum {
    EH_OFFERS, /* choices */
    EH_PICKS,
    EH_OPENING_OFFERS, /* the same, in each seat's first real choice alone */
    EH_OPENING_PICKS,
    EH_OPTION_COUNTERS
} eh_option_counter;

int eh_counted_kinds(const eh_cell *cell);
int eh_counted_options(const eh_cell *cell);
int eh_kind_counter_column(const eh_cell *cell, int kind, eh_option_counter counter);
int eh_option_counter_column(const eh_cell *cell, int option, eh_option_counter counter);

typedef enum {
    EH_APPLIED, /* choices in which it matched an option, and held */
    EH_YIELDED, /* in which a ban matched all of them */
    EH_RESTRICTION_COUNTERS
} eh_restriction_counter;

/* Entry `players` gives the end of all counters. */
int eh_restriction_column(const eh_cell *cell, int entry, int restriction,
                          eh_restriction_counter counter);

/* For the cell's figures. */
eh_strings eh_counter_names(eh_pool *pool, const eh_cell *cell);

#endif
