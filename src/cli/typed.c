/* Finds the move that a person means by what they typed. */
#include "cli/cli.h"
#include "core/words.h"

#include <ctype.h>
#include <string.h>

/* Lower case, and split at anything but letters and digits. A minus before a number stays. */
static eh_strings words_of(eh_pool *pool, const char *text)
{
    char *plain = eh_copy(pool, text);

    for (char *at = plain; *at; at++) {
        unsigned char c = (unsigned char)*at;
        bool sign = c == '-' && isdigit((unsigned char)at[1]) && (at == plain || at[-1] == ' ');

        *at = (char)(c >= 0x80 || isalnum(c) || sign ? tolower(c) : ' ');
    }
    return eh_split(pool, eh_tidy(pool, plain), ' ');
}

typedef enum { WHOLE_MOVE, SOME_WORDS, SPACED_OTHERWISE, WORD_STARTS, KINDS } closeness;

/* Each typed word must use up a different word of the move, in any order. */
static bool has_words(eh_strings typed, eh_strings move, bool starts)
{
    uint64_t used = 0;

    EH_EACH (word, typed) {
        int found = -1;

        for (int i = 0; i < EH_MIN(move.count, 64) && found < 0; i++)
            if (!(used >> i & 1) &&
                (starts ? eh_starts_with(move.at[i], *word) : strcmp(move.at[i], *word) == 0))
                found = i;
        if (found < 0)
            return false;
        used |= UINT64_C(1) << found;
    }
    return true;
}

static bool fits(eh_pool *pool, eh_strings typed, eh_strings move, closeness kind)
{
    const char *joined = eh_join(pool, typed, "");

    if (kind == SOME_WORDS || kind == WORD_STARTS)
        return has_words(typed, move, kind == WORD_STARTS);
    /* "2 c4" is "stone 2c4" without its verb. */
    for (int skipped = 0; skipped < (kind == WHOLE_MOVE ? 1 : move.count); skipped++)
        if (strcmp(joined, eh_join(pool, (eh_strings){move.at + skipped, move.count - skipped, 0},
                                   "")) == 0)
            return true;
    return false;
}

cli_matches cli_match_move(eh_pool *pool, const char *typed, eh_strings moves)
{
    eh_strings words = words_of(pool, typed);
    cli_matches matches = {0};
    eh_wide number = 0;

    for (int i = 0; i < moves.count && !matches.count; i++)
        if (strcmp(moves.at[i], typed) == 0)
            EH_PUSH(pool, matches, i);
    for (int kind = 0; kind < KINDS && !matches.count && words.at[0][0]; kind++) {
        /* A number that is no word of a move is its place in the list. */
        if (kind == WORD_STARTS && eh_read_whole(typed, 1, moves.count, &number, &(eh_error){0})) {
            EH_PUSH(pool, matches, (int)number - 1);
            break;
        }
        for (int i = 0; i < moves.count; i++)
            if (fits(pool, words, words_of(pool, moves.at[i]), (closeness)kind))
                EH_PUSH(pool, matches, i);
    }
    return matches;
}
