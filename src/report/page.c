#include "report/page.h"

#include "core/words.h"

#include <stdarg.h>
#include <string.h>

static eh_part *add_part(eh_page *page, eh_part made)
{
    eh_part *part = EH_NEW(&page->pool, eh_part, 1);

    *part = made;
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
                eh_format(&page->pool, "%s", column < count ? cells[column] : ""));
}
