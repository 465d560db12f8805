/* A grid as a table, with its bars and what sorts it. */
#include "core/unicode.h"
#include "page/colours.h"
#include "page/html/markup.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_UNBROKEN = 20,
    PHONE_COLUMNS = 46,
    HALF_A_PAGE = 58,
    BAR = 8,
    MOST_ROOMY_COLUMNS = 14
};

/* What a column's bars span, which takes in 0, and for rates 100%. */
typedef struct {
    double low, high;
} span;

static bool has_long_word(const char *text)
{
    for (; *text; text += strcspn(text, " "), text += strspn(text, " "))
        if (strcspn(text, " ") > LONGEST_UNBROKEN)
            return true;
    return false;
}

/* In letters, if no text wraps. */
static int width_of(const eh_part *grid, int columns)
{
    int total = 0;

    for (int column = 0; column < columns; column++) {
        int widest = 0;

        for (int cell = column; cell < grid->cells.count; cell += columns)
            widest = EH_MAX(widest, eh_width(grid->cells.at[cell]));
        total += widest + 1;
    }
    return total;
}

/* The first in the text, which may have commas between its thousands; or NaN. Dice count as their
 * mean. */
static double number_in(const char *text)
{
    const char *at = strpbrk(text, "0123456789");
    char digits[32] = "";

    if (!at)
        return NAN;

    double sign = at > text && at[-1] == '-' ? -1 : 1;

    for (size_t length = 0; *at && strchr("0123456789.,", *at) && length + 1 < sizeof digits; at++)
        if (*at != ',')
            digits[length++] = *at;
    if (*at == 'd' && at[1] >= '1' && at[1] <= '9') {
        char *bonus = NULL;
        double sides = (double)strtol(at + 1, &bonus, 10);

        return strtod(digits, NULL) * (sides + 1) / 2 + (double)strtol(bonus, NULL, 10);
    }
    return sign * strtod(digits, NULL);
}

static span span_of(const eh_part *grid, int column, int columns)
{
    span all = {0, 0};

    for (int cell = column + (grid->text ? columns : 0); cell < grid->cells.count;
         cell += columns) {
        const char *text = grid->cells.at[cell];

        all.low = fmin(all.low, number_in(text));
        all.high =
            fmax(all.high, strchr(text, '%') && !strpbrk(text, "+-") ? fmax(100, number_in(text))
                                                                     : number_in(text));
    }
    return all;
}

static const char *class_of(char kind, const char *text)
{
    if (kind == 'l' || kind == 'L')
        return has_long_word(text) ? " class=\"long\"" : "";
    if (kind == 'b' || kind == 'B')
        return " class=\"r b\"";
    return kind == 'R' ? " class=\"r aside\"" : " class=\"r\"";
}

/* A figure's interval is set apart, so that the figure stands out. */
static void add_number(eh_pool *pool, eh_text *html, const char *text)
{
    const char *range = strstr(text, " \u00b1 ");

    range = range ? range : strstr(text, " (");
    eh_html_text(html, range ? eh_format(pool, "%.*s ", (int)(range - text), text) : text);
    if (range)
        eh_html_element(html, "small", "", range + 1);
}

static void add_cell(eh_pool *pool, eh_text *html, const eh_part *grid, int cell, span bars)
{
    const char *text = grid->cells.at[cell];
    char kind = grid->alignment[(size_t)cell % strlen(grid->alignment)];
    bool words = kind == 'l' || kind == 'L';
    double number = words ? (double)NAN : number_in(text);

    eh_text_add(html, "<td%s", class_of(kind, text));
    if (grid->sortable && !isnan(number))
        eh_text_add(html, " data-number=\"%.12g\"", number);
    if ((kind == 'b' || kind == 'B') && !isnan(number) && bars.high > bars.low)
        eh_text_add(html, " style=\"--from:%.0f%%;--to:%.0f%%%s\"",
                    100 * (fmin(number, 0) - bars.low) / (bars.high - bars.low),
                    100 * (fmax(number, 0) - bars.low) / (bars.high - bars.low),
                    number < 0 ? ";--bar:var(--below)" : "");
    eh_text_add(html, ">");
    if (words)
        eh_html_text(html, text);
    else
        add_number(pool, html, text);
    eh_text_add(html, "</td>");
}

/* The classes tell the style sheet how much room it takes. */
static void start_table(eh_text *html, const eh_part *grid, int columns)
{
    int width = width_of(grid, columns);
    int bars = 0;

    for (int column = 0; column < columns; column++)
        bars += strchr("bB", grid->alignment[column]) != NULL;
    eh_text_add(html, "<div class=\"wide%s\"><table",
                !grid->sortable && width + 2 * columns + BAR * bars <= HALF_A_PAGE ? " half" : "");
    if (grid->sortable)
        eh_text_add(html, " class=\"sortable%s\"",
                    columns + 2 * bars > MOST_ROOMY_COLUMNS ? " dense" : "");
    else if (columns > 3 && grid->alignment[0] == 'l' && width > PHONE_COLUMNS)
        eh_text_add(html, " class=\"broad\" style=\"--rest:%d\"", columns - 1);
    eh_text_add(html, ">\n");
}

void eh_html_grid(eh_text *html, const eh_part *grid, eh_strings agents)
{
    eh_pool pool = {0};
    int columns = (int)strlen(grid->alignment);
    span *bars = EH_NEW(&pool, span, columns);

    start_table(html, grid, columns);
    eh_text_add(html, "%s", grid->text ? "<thead><tr>" : "");
    for (int column = 0; column < columns; column++) {
        bars[column] = span_of(grid, column, columns);
        if (grid->text)
            eh_html_element(html, "th", class_of(grid->alignment[column], ""),
                            grid->cells.at[column]);
    }
    eh_text_add(html, "%s", grid->text ? "</tr></thead>\n" : "");
    for (int first = grid->text ? columns : 0; columns && first < grid->cells.count;
         first += columns) {
        const char *colour = eh_agent_colour(agents, grid->cells.at[first]);

        if (colour)
            eh_text_add(html, "<tr class=\"agent\" style=\"--bar:%s\">", colour);
        else
            eh_text_add(html, "<tr>");
        for (int column = 0; column < columns; column++)
            add_cell(&pool, html, grid, first + column, bars[column]);
        eh_text_add(html, "</tr>\n");
    }
    eh_text_add(html, "</table></div>");
    eh_pool_free(&pool);
}
