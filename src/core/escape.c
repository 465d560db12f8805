#include "core/escape.h"

#include "core/words.h"

#include <string.h>

static bool is_special(char character)
{
    return character && strchr("\\,:=", character);
}

const char *eh_escaped(eh_pool *pool, const char *text)
{
    eh_text escaped = {0};

    for (; *text; text++)
        eh_text_add(&escaped, "%s%c", is_special(*text) ? "\\" : "", *text);
    return eh_keep(pool, &escaped);
}

const char *eh_unescaped(eh_pool *pool, const char *text, const char *end)
{
    eh_text plain = {0};

    for (; *text && (!end || text < end); text++) {
        text += *text == '\\' && is_special(text[1]);
        eh_text_put(&plain, text, 1);
    }
    return eh_tidy(pool, eh_keep(pool, &plain));
}

const char *eh_find_bare(const char *text, char separator)
{
    for (; *text && *text != separator; text++)
        text += *text == '\\' && is_special(text[1]);
    return *text ? text : NULL;
}

eh_strings eh_split_bare(eh_pool *pool, const char *text, char separator)
{
    eh_strings pieces = {0};

    for (const char *end; (end = eh_find_bare(text, separator)); text = end + 1)
        EH_PUSH(pool, pieces, eh_tidy(pool, eh_format(pool, "%.*s", (int)(end - text), text)));
    EH_PUSH(pool, pieces, eh_tidy(pool, text));
    return pieces;
}
