#include "page/draw/lettering.h"

#include "core/unicode.h"
#include "core/words.h"

#include <ctype.h>
#include <string.h>

static double ems_of(int32_t character)
{
    int columns = eh_character_width(character);

    if (character < 0 || character > 127)
        return columns == 2 ? 1.02 : 0.68 * columns;
    if (strchr(" .,:;'!|ijlIJ", character))
        return 0.32;
    if (strchr("()[]/\\-frt", character))
        return 0.4;
    if (strchr("mwMW%@", character))
        return 0.97;
    if (strchr("+=<>~#&^", character))
        return 0.84;
    return isupper(character) ? 0.73 : 0.63;
}

double eh_lettering_width(const char *text, double size)
{
    double ems = 0;

    while (*text)
        ems += ems_of(eh_next_character(&text));
    return ems * size;
}

/* A line takes at least one character, however narrow it is. */
static const char *end_of_line(const char *text, double ems)
{
    const char *gap = NULL;

    for (const char *next = text; *next;) {
        const char *here = next;
        int32_t character = eh_next_character(&next);
        bool wide = eh_character_width(character) == 2;

        if (here > text && (character == ' ' || wide || strchr(",_/:=", here[-1])))
            gap = here;
        ems -= ems_of(character);
        if (ems < -1e-6 && here > text && eh_character_width(character))
            return gap ? gap : here;
    }
    return text + strlen(text);
}

eh_strings eh_lettering_lines(eh_pool *pool, const char *text, double size, double width, int most)
{
    eh_strings lines = {0};

    for (const char *rest = eh_tidy(pool, text ? text : ""); *rest && lines.count < most;) {
        const char *end = end_of_line(rest, width / size);
        bool cut = *end && lines.count == most - 1;

        if (cut)
            end = end_of_line(rest, width / size - 1);
        EH_PUSH(pool, lines,
                eh_format(pool, "%.*s%s", (int)(end - rest), rest, cut ? "\u2026" : ""));
        rest = end + (*end == ' ');
    }
    return lines;
}

static bool starts_code(const char *text)
{
    return eh_starts_with(text, "&#") || eh_starts_with(text, "\\U+") || eh_starts_with(text, "]>");
}

const char *eh_gnuplot_string(eh_pool *pool, const char *text)
{
    eh_text quoted = {0};
    bool escaped = false;

    eh_text_add(&quoted, "\"");
    for (const char *next = eh_tidy(pool, text); *next;) {
        const char *here = next;
        int32_t character = eh_next_character(&next);

        /* A digit would join the octal escape before it. */
        escaped = character < 128 && !isalpha(character) && !strchr(" .,:;()-+=/%_~", character) &&
                  (escaped || !isdigit(character));
        if (escaped)
            eh_text_add(&quoted, "\\%03o", (unsigned)character);
        else if (character == 0xFFFE || character == 0xFFFF) /* XML forbids them */
            eh_text_add(&quoted, "?");
        else
            eh_text_put(&quoted, here, (size_t)(next - here));
        if (starts_code(here))
            eh_text_add(&quoted, EH_JOINER);
    }
    eh_text_add(&quoted, "\"");
    return eh_keep(pool, &quoted);
}
