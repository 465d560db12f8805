/* A result knows a card by the game's own name for it, and a reader by the sheet's. */
#include "core/words.h"
#include "page/plot.h"
#include "report/report.h"

#include <string.h>

/* Not within a longer word, a key such as card.joker.copies, or a flag's value. */
static bool stands_alone(const char *text, const char *start, const char *end)
{
    const char *word = start - (start > text);

    while (word > text && word[-1] != ' ')
        word--;
    return (start == text || strchr(" (\"", start[-1])) && !eh_starts_with(word, "--") &&
           (!*end || strchr(" ,;)\"'", *end) || (strchr(".:", *end) && strchr(" ", end[1])));
}

static void respell(eh_pool *pool, const char **text, eh_typed_names spellings)
{
    eh_text spelt = {0};
    const char *rest = *text;

    for (const char *at = *text; at && *at;) {
        const eh_typed_name *found = NULL;

        EH_EACH (each, spellings)
            if (each->card[0] == *at && eh_starts_with(at, each->card) &&
                stands_alone(*text, at, at + strlen(each->card)) &&
                (!found || strlen(each->card) > strlen(found->card)))
                found = each;
        if (found) {
            eh_text_add(&spelt, "%.*s%s", (int)(at - rest), rest, found->typed);
            rest = at + strlen(found->card);
        }
        at = found ? rest : at + 1;
    }
    if (rest != *text) {
        eh_text_add(&spelt, "%s", rest);
        *text = eh_keep(pool, &spelt);
    }
}

void eh_spell_as_typed(eh_page *page, eh_typed_names spellings)
{
    eh_pool *pool = &page->pool;

    for (int i = 0; spellings.count && i < page->parts.count; i++) {
        eh_part *part = page->parts.at[i];

        if (part->kind != EH_COMMAND)
            respell(pool, &part->text, spellings);
        EH_EACH (cell, part->cells)
            respell(pool, cell, spellings);
        if (!part->plot)
            continue;
        respell(pool, &part->plot->title, spellings);
        respell(pool, &part->plot->x_label, spellings);
        respell(pool, &part->plot->y_label, spellings);
        EH_EACH (point, part->plot->points) {
            respell(pool, &point->row, spellings);
            respell(pool, &point->column, spellings);
            respell(pool, &point->series, spellings);
        }
    }
}
