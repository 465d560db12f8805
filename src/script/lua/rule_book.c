#include "script/lua/rule_book.h"

#include "core/words.h"

#include <string.h>

/* A shorter line was ended on purpose, and not wrapped. */
enum { WRAPPED_FROM = 60 };

static eh_strings comment_lines(eh_pool *pool, const char *script)
{
    eh_strings lines = {0};

    script += strspn(script, " \t\r\n");
    if (eh_starts_with(script, "--[[")) {
        const char *start = script + strlen("--[[");
        const char *end = strstr(start, "]]");

        return eh_split(pool, eh_format(pool, "%.*s", end ? (int)(end - start) : 0, start), '\n');
    }
    while (eh_starts_with(script, "--")) {
        const char *start = script + strspn(script, "-");
        int length = (int)strcspn(start, "\n");
        const char *line = eh_tidy(pool, eh_format(pool, "%.*s", length, start));

        if (line[0] != '@' && !eh_starts_with(line, "luacheck:"))
            EH_PUSH(pool, lines, line);
        script = start + length + (start[length] == '\n');
    }
    return lines;
}

static bool starts_item(const char *line)
{
    line += strspn(line, " \t");
    size_t digits = strspn(line, "0123456789");

    if (digits)
        return eh_starts_with(line + digits, ". ") || eh_starts_with(line + digits, ") ");
    return eh_starts_with(line, "* ") || eh_starts_with(line, "- ");
}

const char *eh_rule_book_of(eh_pool *pool, const char *script)
{
    eh_strings lines = comment_lines(pool, script);
    eh_text book = {0};

    for (int at = 0; at < lines.count; at++) {
        const char *line = lines.at[at];
        size_t length = strlen(line);
        bool wrapped = length >= WRAPPED_FROM && !strchr(".:!?", line[length - 1]) &&
                       at + 1 < lines.count && !starts_item(lines.at[at + 1]);

        if (length || book.length)
            eh_text_add(&book, "%s%c", line, wrapped ? ' ' : '\n');
    }
    return eh_keep(pool, &book);
}
