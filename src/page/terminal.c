/* Lays a page out for a terminal. */
#include "core/unicode.h"
#include "core/words.h"
#include "page/page.h"

#include <string.h>

enum {
    SCREEN = 80,
    COLUMNS = SCREEN - 1,
    GUTTER = 2,
    NARROWEST = 8,
    LONGEST_LABEL = 16,
    LONGEST_WORD = 24
};

/* Breaks at spaces, and inside a word only where it is wider than a whole line. */
static eh_strings wrap(eh_pool *pool, const char *text, int width)
{
    eh_strings lines = {0};

    do {
        const char *end = text;
        const char *space = NULL;

        for (int used = 0; *end;) {
            const char *next = end;

            space = *end == ' ' ? end : space;
            used += eh_character_width(eh_next_character(&next));
            if (used > width && end > text)
                break;
            end = next;
        }
        if (*end && space && space > text)
            end = space;

        char *line = eh_format(pool, "%.*s", (int)(end - text), text);

        eh_make_printable(line);
        EH_PUSH(pool, lines, line);
        text = end + strspn(end, " ");
    } while (*text);
    return lines;
}

/* How narrow the column may get. In a table of many, that breaks no word of a usual length. */
static int least_width(eh_pool *pool, const eh_part *grid, int columns, int column)
{
    int least = 0;

    for (int cell = column; cell < grid->cells.count; cell += columns) {
        eh_strings words = eh_split(pool, grid->cells.at[cell], ' ');

        least = EH_MAX(least, EH_MIN(eh_width(grid->cells.at[cell]), NARROWEST));
        for (int i = 0; columns > 3 && i < words.count; i++)
            least = EH_MAX(least, EH_MIN(eh_width(words.at[i]), LONGEST_WORD));
    }
    return least;
}

static int *column_widths(eh_pool *pool, const eh_part *grid, int columns, int *gutter)
{
    bool words = true;
    int *widths = EH_NEW(pool, int, columns);
    int *least = EH_NEW(pool, int, columns);
    int total = -GUTTER;

    for (int cell = 0; cell < grid->cells.count; cell++) {
        widths[cell % columns] = EH_MAX(widths[cell % columns], eh_width(grid->cells.at[cell]));
        words &= !strchr(grid->cells.at[cell], ' ');
    }
    for (int column = 0; column < columns; column++) {
        total += widths[column] + GUTTER;
        least[column] = least_width(pool, grid, columns, column);
    }
    /* Single words would have to be broken, so the columns close up if that is enough. */
    *gutter = words && total > COLUMNS && total - (columns - 1) <= SCREEN ? GUTTER - 1 : GUTTER;
    if (*gutter < GUTTER)
        return widths;
    /* Text gives way first; numbers only once no text can. */
    for (const char *kinds = "l"; total > COLUMNS;) {
        int widest = -1;

        for (int column = 0; column < columns; column++)
            if (strchr(kinds, grid->alignment[column]) && widths[column] > least[column] &&
                (widest < 0 || widths[column] > widths[widest]))
                widest = column;
        if (widest < 0 && kinds[1])
            break;
        if (widest < 0) {
            kinds = "lr";
        } else {
            widths[widest]--;
            total--;
        }
    }
    return widths;
}

static void end_line(eh_text *text)
{
    while (text->length && text->data[text->length - 1] == ' ')
        text->length--;
    eh_text_add(text, "\n");
}

/* The first column, and those from `from` to before `to`. */
static eh_part some_columns(eh_pool *pool, const eh_part *grid, int from, int to)
{
    int columns = (int)strlen(grid->alignment);
    eh_part part = {.alignment = eh_format(pool, "%c%.*s", grid->alignment[0], to - from,
                                           grid->alignment + from)};

    for (int cell = 0; cell < grid->cells.count; cell++)
        if (cell % columns == 0 || (cell % columns >= from && cell % columns < to))
            EH_PUSH(pool, part.cells, grid->cells.at[cell]);
    return part;
}

/* A table that is too wide comes in parts, one below the other. */
static void add_grid(eh_pool *pool, const eh_part *grid, eh_text *text)
{
    int columns = (int)strlen(grid->alignment);
    int gutter = GUTTER;
    const int *widths = column_widths(pool, grid, columns, &gutter);
    eh_strings *lines = EH_NEW(pool, eh_strings, columns);
    int total = -gutter;

    for (int column = 0; column < columns; column++)
        total += widths[column] + gutter;
    if (total > SCREEN && columns > 3) {
        eh_part left = some_columns(pool, grid, 1, (columns + 1) / 2);
        eh_part right = some_columns(pool, grid, (columns + 1) / 2, columns);

        add_grid(pool, &left, text);
        eh_text_add(text, "\n");
        add_grid(pool, &right, text);
        return;
    }
    for (int first = 0; first < grid->cells.count; first += columns) {
        int height = 0;

        for (int column = 0; column < columns; column++) {
            lines[column] = wrap(pool, grid->cells.at[first + column], widths[column]);
            height = EH_MAX(height, lines[column].count);
        }
        for (int line = 0; line < height; line++) {
            for (int column = 0; column < columns; column++) {
                const char *piece = line < lines[column].count ? lines[column].at[line] : "";
                int room = EH_MAX(0, widths[column] - eh_width(piece));
                int before = grid->alignment[column] == 'r' ? room : 0;

                eh_text_add(text, "%*s%s%*s", before, "", piece, room - before + gutter, "");
            }
            end_line(text);
        }
    }
}

/* The columns that are shown, each as 'l' or 'r'. */
static eh_part plain_grid(eh_pool *pool, const eh_part *grid, bool in_full)
{
    int columns = (int)strlen(grid->alignment);
    char *alignment = EH_NEW(pool, char, columns + 1);
    eh_part plain = {.alignment = alignment};

    for (int cell = 0; cell < grid->cells.count; cell++) {
        char kind = grid->alignment[cell % columns];

        if (!in_full && strchr("LRB", kind))
            continue;
        if (cell < columns)
            alignment[plain.cells.count] = strchr("lL", kind) ? 'l' : 'r';
        EH_PUSH(pool, plain.cells, grid->cells.at[cell]);
    }
    return plain;
}

/* Later lines hang under the first one's text. */
static void add_wrapped(eh_pool *pool, const char *lead, const char *words, eh_text *text)
{
    int spaces = (int)EH_MIN(strspn(words, " "), (size_t)COLUMNS / 2);
    int indent = eh_width(lead) + spaces;
    eh_strings lines = wrap(pool, words + spaces, COLUMNS - indent);

    for (int line = 0; line < lines.count; line++) {
        eh_text_add(text, "%s%*s%s", line ? "" : lead, line ? indent : spaces, "", lines.at[line]);
        end_line(text);
    }
}

static bool stays_in_row(eh_part_kind kind)
{
    return kind == EH_LINE || kind == EH_COMMAND;
}

/* A row's topic or grade, as wide as the widest of the scorecard that starts at `first`. */
static const char *label_of(eh_pool *pool, const eh_page *shown, int first, const eh_part *row,
                            bool grade)
{
    const char *own = wrap(pool, grade ? row->grade : row->topic, LONGEST_LABEL).at[0];
    int widest = 0;

    for (int i = first; i < shown->parts.count; i++) {
        const eh_part *part = shown->parts.at[i];

        if (part->kind == EH_GRADED)
            widest = EH_MAX(widest, eh_width(grade ? part->grade : part->topic));
        else if (!stays_in_row(part->kind))
            break;
    }
    widest = EH_MIN(widest, LONGEST_LABEL);
    return eh_format(pool, "%s%*s", own, widest ? widest - eh_width(own) + GUTTER : 0, "");
}

/* Parts that belong together have no empty line between them. */
static bool follows_closely(eh_part_kind before, eh_part_kind kind)
{
    return before == EH_HEADING || kind == EH_LINE || (kind == EH_COMMAND && before != EH_GRID) ||
           (kind == EH_CONCLUSION && before == kind);
}

void eh_page_for_terminal(const eh_page *page, eh_text *text)
{
    eh_pool pool = {0};
    eh_page shown = eh_page_shown(&pool, page, false);
    const eh_part *before = NULL;
    int first = 0;  /* of a scorecard */
    int indent = 0; /* within it */

    EH_EACH (each, shown.parts) {
        const eh_part *part = *each;

        if (before && !follows_closely(before->kind, part->kind) &&
            !(indent && part->kind == EH_GRADED))
            eh_text_add(text, "\n");
        before = part;
        first = indent ? first : (int)(each - shown.parts.at);
        indent = stays_in_row(part->kind) ? indent : 0;

        const char *lead = part->kind == EH_CONCLUSION ? "* " : eh_format(&pool, "%*s", indent, "");

        if (part->kind == EH_GRADED) {
            lead = eh_format(&pool, "%s%s", label_of(&pool, &shown, first, part, false),
                             label_of(&pool, &shown, first, part, true));
            indent = eh_width(lead);
        }
        if (part->kind == EH_GRID) {
            eh_part plain = plain_grid(&pool, part, shown.in_full);

            add_grid(&pool, &plain, text);
        } else if (part->kind == EH_COMMAND) {
            eh_text_add(text, "%s  %s\n", lead, wrap(&pool, part->text, INT32_MAX).at[0]);
        } else if (part->text[0]) {
            add_wrapped(&pool, lead, part->text, text);
        }
    }
    eh_pool_free(&pool);
}
