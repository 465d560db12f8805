/* Names and lists as people type them. */
#ifndef EH_CORE_WORDS_H
#define EH_CORE_WORDS_H

#include "core/escape.h"
#include "core/pool.h"

/* Without spaces at the ends; each run of spaces, line breaks or control characters inside becomes
 * one space, and a byte that is not UTF-8 becomes '?'. */
char *eh_tidy(eh_pool *pool, const char *text);

const char *eh_capitalised(eh_pool *pool, const char *text);

/* The tidied pieces between separators; empty ones are kept. */
eh_strings eh_split(eh_pool *pool, const char *text, char separator);

char *eh_join(eh_pool *pool, eh_strings pieces, const char *separator);

/* "a", "a and b", "a, b and c", with the given last word. */
char *eh_join_words(eh_pool *pool, eh_strings pieces, const char *last_word);

/* Splits "KEY=VALUE" at its first '='. False if it has none, or no key. */
bool eh_split_pair(eh_pool *pool, const char *text, const char **key, const char **value);

bool eh_starts_with(const char *text, const char *prefix);

/* True if they differ only in letter case, or in a space, '-' or '_' between words. */
bool eh_same_name(const char *a, const char *b);

/* A table whose rows start with a `const char *` name. */
typedef struct eh_names {
    const void *rows;
    int count;
    size_t row_size;
} eh_names;

#define EH_NAMES(rows, count) ((eh_names){rows, count, sizeof(__typeof__(*(rows)))})

const char *eh_name_at(eh_names names, int row);

/* The row with the same name, or -1. */
int eh_find(eh_names names, const char *name);

/* The row with just this spelling, or -1. The search starts at row `likely`, and wraps round. */
int eh_find_exact(eh_names names, const char *name, int likely);

/* Like eh_find, with the error `unknown KIND "NAME"` and the nearest name or all of them. */
int eh_look_up(eh_names names, const char *name, const char *kind, eh_error *error);

/* The name that `name` is most likely a slip for, or NULL. */
const char *eh_nearest(eh_names names, const char *name);

/* Quoted for a POSIX shell, if it needs to be. */
const char *eh_shell_word(eh_pool *pool, const char *word);

/* "--NAME VALUE", and a path as an operand: quoted, and so that neither reads as another flag. */
const char *eh_shell_flag(eh_pool *pool, const char *name, const char *value);
const char *eh_shell_path(eh_pool *pool, const char *path);

#endif
