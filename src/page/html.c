/* Lays a page out as one HTML file that needs no other. */
#include "core/unicode.h"
#include "page/plot.h"

#include <string.h>

enum { FEWEST_CONTENTS = 4, MOST_CONTENTS = 20, LONGEST_UNBROKEN = 20, PHONE_COLUMNS = 46 };

static const char style[] =
    "html{color-scheme:light;-webkit-text-size-adjust:100%}\n"
    "body{font:16px/1.5 system-ui,sans-serif;color:#1c2228;background:#fff;margin:0}\n"
    "main{max-width:61rem;margin:0 auto;padding:2rem 1rem 3rem;overflow-wrap:break-word}\n"
    "h1{font-size:1.75rem;line-height:1.2;margin:0 0 .5rem}\n"
    "h2{font-size:1.2rem;line-height:1.3;margin:2.2rem 0 .6rem;padding-top:.8rem;"
    "border-top:1px solid #d5dae0}\n"
    "a{color:#00609c}\n"
    "p{margin:.8rem 0}\n"
    "p,li{max-width:48rem}\n"
    ".line{margin:.2rem 0;color:#4b555f}\n"
    "ul{list-style:none;margin:1.1rem 0;padding:.4rem 1rem;background:#eef5fa;"
    "border-left:4px solid #0072b2}\n"
    "li{margin:.5rem 0}\n"
    "nav{display:flex;flex-wrap:wrap;gap:.2rem 1.1rem;font-size:.9rem}\n"
    "nav a{min-width:0}\n"
    "pre{margin:.3rem 0 .7rem;padding:.5rem .7rem;background:#f3f4f6;font-size:.85rem;"
    "white-space:pre-wrap;user-select:all}\n"
    /* The shadows show only while there is more to scroll to. */
    ".wide{overflow-x:auto;margin:.7rem 0;background:"
    "linear-gradient(90deg,#fff 50%,#fff0) left/2rem 100% no-repeat local,"
    "linear-gradient(270deg,#fff 50%,#fff0) right/2rem 100% no-repeat local,"
    "linear-gradient(90deg,#0003,#0000) left/.7rem 100% no-repeat,"
    "linear-gradient(270deg,#0003,#0000) right/.7rem 100% no-repeat}\n"
    "table{border-collapse:collapse;font-size:.92rem;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:.28rem .7rem;text-align:left;border-bottom:1px solid #e4e8ec}\n"
    "th{vertical-align:bottom;border-bottom-color:#7d8791}\n"
    "th:first-child,td:first-child{padding-left:0}\n"
    ".r{text-align:right}\n"
    "td.r{white-space:nowrap}\n"
    ".long{min-width:7em;overflow-wrap:anywhere}\n"
    "summary{color:#00609c;cursor:pointer;font-size:.92rem}\n"
    "figure{display:inline-block;vertical-align:top;width:100%;max-width:30rem;margin:.5rem 0}\n"
    "figure>svg{display:block;width:100%;height:auto}\n"
    "@media screen and (max-width:34rem){main{padding:1.2rem .75rem}h1{font-size:1.4rem}"
    "table{font-size:.77rem}th,td{padding:.25rem .28rem}"
    ".broad td.r,td.r:first-child{white-space:normal}"
    /* On a phone, a broad table gives each row's label a line of its own. */
    ".broad{display:grid;grid-template-columns:repeat(var(--rest),auto)}"
    ".broad thead,.broad tbody,.broad tr{display:contents}"
    ".broad tr>:first-child{grid-column:1/-1;border:0;padding-bottom:0;font-weight:600}"
    ".broad th{align-content:end}.broad td+td{padding-top:0}}\n"
    "@page{margin:16mm}\n"
    "@media print{html{font-size:10pt}body{font-size:1rem}main{max-width:none;padding:0}"
    "nav,summary{display:none}details::details-content{content-visibility:visible}"
    ".wide{overflow:visible;background:none}td.r{white-space:normal}"
    "figure{width:49%}figure>svg{max-height:22cm}th,td{padding-block:.15rem}h2,.line{break-after:"
    "avoid}"
    "figure,tr,li,pre{break-inside:avoid}a{color:inherit;text-decoration:none}}\n";

static void add_escaped(eh_text *html, const char *text)
{
    while (*text) {
        const char *start = text;
        int32_t character = eh_next_character(&text);

        if (character == '&' || character == '"')
            eh_text_add(html, character == '&' ? "&amp;" : "&quot;");
        else if (character == '<' || character == '>')
            eh_text_add(html, character == '<' ? "&lt;" : "&gt;");
        else if (character < ' ' || character == 0x7f)
            eh_text_add(html, character == '\n' || character == '\t' ? " " : "?");
        else
            eh_text_put(html, start, (size_t)(text - start));
    }
}

static void add_element(eh_text *html, const char *tag, const char *attributes, const char *text)
{
    eh_text_add(html, "<%s%s>", tag, attributes);
    add_escaped(html, text);
    eh_text_add(html, "</%s>", tag);
}

/* A relative path, in which no character can start a scheme, a query or a fragment. */
static void add_link(eh_text *html, const char *path, const char *text)
{
    eh_text_add(html, "<a href=\"");
    for (const char *at = path; *at; at++) {
        bool letter = (*at | 32) >= 'a' && (*at | 32) <= 'z';

        if (letter || strchr("0123456789-_./", *at))
            eh_text_put(html, at, 1);
        else
            eh_text_add(html, "%%%02X", (unsigned char)*at);
    }
    eh_text_add(html, "\">");
    add_escaped(html, text);
    eh_text_add(html, "</a>");
}

static bool has_long_word(const char *text)
{
    for (; *text; text += strcspn(text, " "), text += strspn(text, " "))
        if (strcspn(text, " ") > LONGEST_UNBROKEN)
            return true;
    return false;
}

static bool is_broad(const eh_part *grid, int columns)
{
    int total = 0;

    for (int column = 0; column < columns; column++) {
        int widest = 0;

        for (int cell = column; cell < grid->cells.count; cell += columns)
            widest = EH_MAX(widest, eh_width(grid->cells.at[cell]));
        total += widest + 1;
    }
    return columns > 3 && grid->alignment[0] == 'l' && total > PHONE_COLUMNS;
}

static void add_grid(eh_text *html, const eh_part *grid)
{
    int columns = (int)strlen(grid->alignment);

    eh_text_add(html, "<div class=\"wide\"><table");
    if (is_broad(grid, columns))
        eh_text_add(html, " class=\"broad\" style=\"--rest:%d\"", columns - 1);
    eh_text_add(html, ">\n");
    for (int first = 0; columns && first < grid->cells.count; first += columns) {
        bool header = grid->text && !first;

        eh_text_add(html, "%s<tr>", header ? "<thead>" : "");
        for (int column = 0; column < columns; column++) {
            const char *cell = grid->cells.at[first + column];

            add_element(html, header ? "th" : "td",
                        !strchr("lL", grid->alignment[column]) ? " class=\"r\""
                        : has_long_word(cell)                  ? " class=\"long\""
                                                               : "",
                        cell);
        }
        eh_text_add(html, "</tr>%s\n", header ? "</thead>" : "");
    }
    eh_text_add(html, "</table></div>");
}

/* The rest of a table, of which a terminal shows only the start. */
static bool continues(const eh_part *before, const eh_part *grid)
{
    return before && before->kind == EH_GRID && grid->detail && before->text && grid->text &&
           grid->text[0] && strcmp(before->text, grid->text) == 0;
}

static void add_folded_grid(eh_text *html, const eh_part *grid)
{
    int rows = grid->cells.count / (int)strlen(grid->alignment) - 1;

    eh_text_add(html, "<details><summary>%d more row%s</summary>", rows, rows == 1 ? "" : "s");
    add_grid(html, grid);
    eh_text_add(html, "</details>");
}

static void add_heading(eh_text *html, const eh_part *part, int number)
{
    eh_text_add(html, "<h2 id=\"part-%d\">", number);
    if (part->link)
        add_link(html, part->link, part->text);
    else
        add_escaped(html, part->text);
    eh_text_add(html, "</h2>");
}

static void add_contents(eh_text *html, const eh_page *shown)
{
    int count = 0;

    EH_EACH (part, shown->parts)
        count += (*part)->kind == EH_HEADING;
    if (count < FEWEST_CONTENTS || count > MOST_CONTENTS)
        return;
    eh_text_add(html, "<nav>\n");
    count = 0;
    EH_EACH (part, shown->parts) {
        if ((*part)->kind != EH_HEADING)
            continue;
        eh_text_add(html, "<a href=\"#part-%d\">", ++count);
        add_escaped(html, (*part)->text);
        eh_text_add(html, "</a>\n");
    }
    eh_text_add(html, "</nav>\n");
}

static void add_part(eh_text *html, const eh_part *before, const eh_part *part)
{
    if (part->kind == EH_GRID && continues(before, part))
        add_folded_grid(html, part);
    else if (part->kind == EH_GRID)
        add_grid(html, part);
    else if (part->kind == EH_PLOT)
        eh_text_add(html, "<figure>%s</figure>", part->plot->svg);
    else if (part->kind == EH_TITLE)
        add_element(html, "h1", "", part->text);
    else if (part->kind == EH_CONCLUSION)
        add_element(html, "li", "", part->text);
    else if (part->kind == EH_COMMAND)
        add_element(html, "pre", "", part->text);
    else
        add_element(html, "p", part->kind == EH_LINE ? " class=\"line\"" : "", part->text);
}

static void add_head(eh_text *html, const char *title)
{
    eh_text_add(html, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                      "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
                      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                      "style-src 'unsafe-inline'; img-src data:\">\n");
    add_element(html, "title", "", title);
    eh_text_add(html, "\n<style>\n%s</style>\n</head>\n", style);
}

void eh_page_for_browser(const eh_page *page, eh_text *html)
{
    eh_pool pool = {0};
    eh_page shown = eh_page_shown(&pool, page, true);
    const eh_part *before = NULL;
    bool listing = false;
    int headings = 0;

    add_head(html, shown.parts.count ? shown.parts.at[0]->text : "");
    eh_text_add(html, "<body><main>\n");
    EH_EACH (part, shown.parts) {
        if (listing != ((*part)->kind == EH_CONCLUSION))
            eh_text_add(html, listing ? "</ul>\n" : "<ul>\n");
        listing = (*part)->kind == EH_CONCLUSION;
        if ((*part)->kind == EH_HEADING && !headings)
            add_contents(html, &shown);
        if ((*part)->kind == EH_HEADING)
            add_heading(html, *part, ++headings);
        else
            add_part(html, before, *part);
        eh_text_add(html, "\n");
        before = *part;
    }
    eh_text_add(html, "%s</main></body>\n</html>\n", listing ? "</ul>\n" : "");
    eh_pool_free(&pool);
}
