/* Restricted play: the options never=X, always=X and opening=X of any agent. docs/agents.md says
 * what a pattern matches. */
#ifndef EH_ENGINE_RESTRICTION_H
#define EH_ENGINE_RESTRICTION_H

#include "engine/repertoire.h"

/* In the order in which they apply. */
typedef enum { EH_OPENING, EH_NEVER, EH_ALWAYS, EH_RESTRICTION_KINDS } eh_restriction_kind;

extern const char *const eh_restriction_names[EH_RESTRICTION_KINDS];

enum { EH_MOST_RESTRICTIONS = 32 }; /* of one player */

typedef struct eh_restriction {
    eh_restriction_kind kind;
    const char *pattern;

    /* From eh_restriction_resolve: */
    int card;                     /* of the repertoire, if the pattern is its bare name; else -1 */
    const char *question, *words; /* plain; the first is NULL for any */
    bool whole;                   /* the words are all of an option's name */
} eh_restriction;

/* It refuses a pattern that nothing in the repertoire is like. */
bool eh_restriction_resolve(eh_pool *pool, eh_restriction *restriction, const eh_repertoire *known,
                            eh_error *error);

bool eh_restriction_matches(const eh_restriction *restriction, const eh_repertoire *known,
                            const eh_phrase *phrase);

/* The names of the known options that it matches, each once. */
eh_strings eh_restriction_examples(eh_pool *pool, const eh_restriction *restriction,
                                   const eh_repertoire *known);

/* Whether any of its players is. */
bool eh_is_restricted(const eh_cell *cell);

/* The same for players whose restrictions are the same; 0 for one that has none. */
uint64_t eh_restrictions_key(const eh_player *player);

#endif
