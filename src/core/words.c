#include "core/words.h"

#include "core/unicode.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_COMPARED = 64, MOST_LISTED = 24 };

char *eh_tidy(eh_pool *pool, const char *text)
{
    char *tidy = EH_NEW(pool, char, strlen(text) + 1);
    size_t length = 0;
    bool gap = false;

    while (*text) {
        const char *start = text;
        int32_t character = eh_next_character(&text);

        if (eh_is_space(character) || (character > 0 && character < ' ')) {
            gap = length > 0;
            continue;
        }
        if (gap)
            tidy[length++] = ' ';
        gap = false;
        while (start < text)
            tidy[length++] = *start++;
    }
    eh_make_printable(tidy);
    return tidy;
}

eh_strings eh_split(eh_pool *pool, const char *text, char separator)
{
    eh_strings pieces = {0};

    for (char *piece = eh_copy(pool, text); piece;) {
        char *end = strchr(piece, separator);

        if (end)
            *end++ = '\0';
        EH_PUSH(pool, pieces, eh_tidy(pool, piece));
        piece = end;
    }
    return pieces;
}

static char *join(eh_pool *pool, eh_strings pieces, const char *separator, const char *last)
{
    eh_text text = {0};

    for (int i = 0; i < pieces.count; i++)
        eh_text_add(&text, "%s%s", !i ? "" : i + 1 < pieces.count ? separator : last, pieces.at[i]);
    return eh_keep(pool, &text);
}

char *eh_join(eh_pool *pool, eh_strings pieces, const char *separator)
{
    return join(pool, pieces, separator, separator);
}

char *eh_join_words(eh_pool *pool, eh_strings pieces, const char *last_word)
{
    return join(pool, pieces, ", ", eh_format(pool, " %s ", last_word));
}

bool eh_split_pair(eh_pool *pool, const char *text, const char **key, const char **value)
{
    const char *equals = strchr(text, '=');

    if (!equals)
        return false;
    *key = eh_tidy(pool, eh_format(pool, "%.*s", (int)(equals - text), text));
    *value = eh_tidy(pool, equals + 1);
    return **key != '\0';
}

bool eh_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Lower case for ASCII, Latin-1, Greek and Cyrillic. */
static int32_t next_folded(const char **name)
{
    int32_t c = eh_next_character(name);

    if (c == ' ' || c == '-')
        return '_';
    if ((c >= 'A' && c <= 'Z') || (c >= 0xc0 && c <= 0xde && c != 0xd7) ||
        (c >= 0x391 && c <= 0x3a9) || (c >= 0x410 && c <= 0x42f))
        return c + 32;
    return c;
}

bool eh_same_name(const char *a, const char *b)
{
    for (; *a == *b && (unsigned char)(*a - 1) < 0x7f; a++) /* ASCII needs no decoding */
        b++;
    while (*a && *b)
        if (next_folded(&a) != next_folded(&b))
            return false;
    return !*a && !*b;
}

const char *eh_name_at(eh_names names, int row)
{
    const void *start = (const char *)names.rows + (size_t)row * names.row_size;

    return *(const char *const *)start;
}

int eh_find(eh_names names, const char *name)
{
    for (int row = 0; row < names.count; row++)
        if (eh_same_name(eh_name_at(names, row), name))
            return row;
    return -1;
}

int eh_find_exact(eh_names names, const char *name, int likely)
{
    for (int step = 0; step < names.count; step++)
        if (strcmp(eh_name_at(names, (likely + step) % names.count), name) == 0)
            return (likely + step) % names.count;
    return -1;
}

static int fold(const char *name, int32_t *characters)
{
    int length = 0;

    while (*name && length < LONGEST_COMPARED)
        characters[length++] = next_folded(&name);
    return length;
}

/* Insertions, deletions, changes and swaps of neighbours. */
static int slips_between(const int32_t *a, int a_length, const int32_t *b, int b_length)
{
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};

    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            int best = cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]);

            best = EH_MIN(best, EH_MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = EH_MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

const char *eh_nearest(eh_names names, const char *name)
{
    int32_t typed[LONGEST_COMPARED] = {0};
    int32_t known[LONGEST_COMPARED] = {0};
    int length = fold(name, typed);
    int allowed = EH_MIN(3, (length + 1) / 3);
    int fewest = allowed + 2;
    const char *nearest = NULL;

    for (int row = 0; row < names.count; row++) {
        const char *candidate = eh_name_at(names, row);
        int slips = slips_between(typed, length, known, fold(candidate, known));

        if (slips > allowed)
            slips = length >= 3 && strstr(candidate, name) ? allowed + 1 : fewest;
        if (slips < fewest) {
            fewest = slips;
            nearest = candidate;
        }
    }
    return nearest;
}

int eh_look_up(eh_names names, const char *name, const char *kind, eh_error *error)
{
    int found = eh_find(names, name);

    if (found >= 0)
        return found;

    const char *nearest = eh_nearest(names, name);
    eh_text cure = {0};

    if (nearest) {
        eh_text_add(&cure, "did you mean \"%s\"?", nearest);
    } else {
        eh_text_add(&cure, names.count ? "choose from " : "there are none");
        for (int row = 0; row < EH_MIN(names.count, MOST_LISTED); row++)
            eh_text_add(&cure, "%s%s", row ? ", " : "", eh_name_at(names, row));
        if (names.count > MOST_LISTED)
            eh_text_add(&cure, " and %d more", names.count - MOST_LISTED);
    }
    eh_error_set(error, EH_BAD_INPUT, "unknown %s \"%.200s\"; %s", kind, name, cure.data);
    eh_text_free(&cure);
    return -1;
}

const char *eh_shell_word(eh_pool *pool, const char *word)
{
    static const char safe[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/%@";
    eh_text text = {0};

    if (word[0] && !word[strspn(word, safe)])
        return word;
    eh_text_add(&text, "'");
    for (; *word; word++) {
        if (*word == '\'')
            eh_text_add(&text, "'\\''");
        else
            eh_text_put(&text, word, 1);
    }
    eh_text_add(&text, "'");
    return eh_keep(pool, &text);
}

const char *eh_shell_flag(eh_pool *pool, const char *name, const char *value)
{
    return eh_format(pool, "--%s%c%s", name, value[0] == '-' ? '=' : ' ',
                     eh_shell_word(pool, value));
}

const char *eh_shell_path(eh_pool *pool, const char *path)
{
    return eh_shell_word(pool, path[0] == '-' ? eh_format(pool, "./%s", path) : path);
}

const char *eh_capitalised(eh_pool *pool, const char *text)
{
    char *copy = eh_copy(pool, text);

    copy[0] = (char)toupper((unsigned char)copy[0]);
    return copy;
}
