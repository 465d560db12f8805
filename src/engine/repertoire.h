/* A game's repertoire: the options that its players are offered, and which of them take a card. It
 * comes from up to a few thousand random choices that are always the same, so it follows from the
 * rules alone. It may lack an option that only skilled play reaches. */
#ifndef EH_ENGINE_REPERTOIRE_H
#define EH_ENGINE_REPERTOIRE_H

#include "engine/cell.h"
#include "engine/phrase.h"
#include "engine/vocabulary.h"

typedef enum {
    EH_NOT_TAKEN, /* no option takes the card; or this one discards, trashes or only names it */
    EH_PLAYED,    /* from among the player's own, which are dealt */
    EH_ACQUIRED,  /* bought, drafted or picked from what is not yet the player's */
} eh_taking;

/* The options of one question that have the same verb, such as "buy". */
typedef struct eh_option_kind {
    const char *question, *verb; /* either may be "" */
    const char *pattern;         /* for never= and the like; NULL if none means just this kind */
    eh_taking takings[2];        /* of the first card that they name, and of the others */
    bool names_cards;
} eh_option_kind;

typedef struct eh_known_option {
    eh_phrase phrase;
    const char *pattern; /* for never= and the like */
    int kind;
    int offers;
    int openings[EH_MAX_PLAYERS]; /* games in which it was in that seat's first real choice */
} eh_known_option;

typedef struct eh_repertoire {
    int games;
    eh_strings cards;   /* plain, by row */
    eh_taking *takings; /* by row: how players come to choose it */
    /* Each in the order in which they were first met. */
    EH_LIST(eh_option_kind) kinds;
    EH_LIST(eh_known_option) options;
    eh_vocabulary kind_names, option_lines;
} eh_repertoire;

/* Of a prepared cell, in the pool. It takes about a tenth of a second in Lua. NULL if the game
 * fails. */
const eh_repertoire *eh_repertoire_of(eh_pool *pool, const eh_cell *cell, eh_error *error);

/* Positions in the lists, or below 0. */
int eh_kind_of_phrase(const eh_repertoire *known, const eh_phrase *phrase);
int eh_option_of_line(const eh_repertoire *known, const char *line);

/* Whether the option takes the card that it names in that place: it acquires it, or plays one that
 * is only dealt. */
bool eh_phrase_takes(const eh_repertoire *known, const eh_phrase *phrase, int place);

#endif
