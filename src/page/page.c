#include "page/page.h"

#include "core/words.h"
#include "page/plot.h"

#include <stdarg.h>
#include <string.h>

static eh_part *add_part(eh_page *page, eh_part made)
{
    eh_part *part = EH_NEW(&page->pool, eh_part, 1);

    *part = made;
    part->detail |= page->detail;
    EH_PUSH(&page->pool, page->parts, part);
    return part;
}

eh_part *eh_say(eh_page *page, eh_part_kind kind, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *text = eh_format_list(&page->pool, format, arguments);
    va_end(arguments);
    return add_part(page, (eh_part){.kind = kind, .text = text});
}

eh_part *eh_say_graded(eh_page *page, const char *topic, const char *grade, eh_tone tone,
                       const char *headline)
{
    eh_part *row = eh_say(page, EH_GRADED, "%s", headline);

    row->topic = eh_copy(&page->pool, topic);
    row->grade = eh_copy(&page->pool, grade);
    row->tone = tone;
    return row;
}

eh_part *eh_grid(eh_page *page, const char *alignment, const char *header)
{
    eh_part *grid =
        add_part(page, (eh_part){.kind = EH_GRID, .text = header, .alignment = alignment});

    if (header) {
        eh_strings names = eh_split(&page->pool, header, '|');

        eh_grid_add(page, grid, names.at, names.count);
    }
    return grid;
}

/* A row is cut or padded to the grid's width, so optional last columns need no code of their own.
 */
void eh_grid_add(eh_page *page, eh_part *grid, const char *const *cells, int count)
{
    for (int column = 0; column < (int)strlen(grid->alignment); column++)
        EH_PUSH(&page->pool, grid->cells,
                eh_copy(&page->pool, column < count ? cells[column] : ""));
}

static bool has_plot(const eh_page *page, const char *name)
{
    EH_EACH (part, page->parts)
        if ((*part)->plot && strcmp((*part)->plot->name, name) == 0)
            return true;
    return false;
}

eh_plot *eh_plot_add(eh_page *page, eh_plot plot)
{
    eh_plot *kept = EH_NEW(&page->pool, eh_plot, 1);

    *kept = plot;
    kept->agents = page->agents;
    for (int number = 2; has_plot(page, kept->name); number++)
        kept->name = eh_format(&page->pool, "%s-%d", plot.name, number);
    add_part(page, (eh_part){.kind = EH_PLOT, .text = plot.title, .plot = kept, .detail = true});
    return kept;
}

static bool is_shown(const eh_page *page, const eh_part *part, bool browser)
{
    if (part->kind == EH_PLOT)
        return browser && part->plot->svg;
    if (browser ? part->terminal_only : part->browser_only)
        return false;
    return browser || page->in_full ? !part->brief_only : !part->detail;
}

static void drop_bare_heading(eh_page *shown)
{
    const eh_part *last = shown->parts.count ? shown->parts.at[shown->parts.count - 1] : NULL;

    shown->parts.count -= last && last->kind == EH_HEADING && !last->link;
}

eh_page eh_page_shown(eh_pool *pool, const eh_page *page, bool browser)
{
    eh_page shown = {.in_full = browser || page->in_full, .agents = page->agents};

    EH_EACH (part, page->parts) {
        if (!is_shown(page, *part, browser))
            continue;
        if ((*part)->kind == EH_HEADING)
            drop_bare_heading(&shown);
        EH_PUSH(pool, shown.parts, *part);
    }
    drop_bare_heading(&shown);
    return shown;
}
