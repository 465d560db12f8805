/* The options of a choice as words, which is how patterns and tallies know them in any game. */
#ifndef EH_ENGINE_PHRASE_H
#define EH_ENGINE_PHRASE_H

#include "core/pool.h"

#include <evenhand/game.h>

enum { EH_PHRASE_CARDS = 4 };

typedef struct eh_phrase {
    const char *question, *name; /* as the game words them; the question may be "" */
    const char *words;           /* the name, plain */
    const char *verb;            /* its first word that is no card and has no digit, or "" */
    int cards[EH_PHRASE_CARDS];  /* that it names, in order */
    int card_count;
} eh_phrase;

/* In lower case, with one space for each run of spaces, '_', ':' and ',', and for a '-' in a word.
 */
const char *eh_plain_words(eh_pool *pool, const char *text);

/* Whether plain `pattern` is all of the plain `words` or, unless `whole`, a run of whole ones. A
 * '*' stands for anything. */
bool eh_words_match(const char *pattern, const char *words, bool whole);

/* One thread's working memory. Start one as {0}. */
typedef struct eh_option_lines {
    eh_text choice, line;
    size_t question, next;
} eh_option_lines;

/* Starts on a choice. Each call of the second then gives the next action's line: the question, a
 * tab and its name. */
void eh_option_lines_start(eh_option_lines *lines, const eh_game *game, eh_context *context,
                           const void *state, const eh_action *actions, int count);
const char *eh_option_line(eh_option_lines *lines);
void eh_option_lines_free(eh_option_lines *lines);

/* `cards` are the plain names. */
eh_phrase eh_phrase_of(eh_pool *pool, const char *line, eh_strings cards);

#endif
