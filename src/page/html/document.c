/* Lays a page out as one HTML file that needs no other. */
#include "page/html/markup.h"
#include "page/plot.h"

#include <string.h>

enum { FEWEST_CONTENTS = 4, MOST_CONTENTS = 20 };

static const struct {
    const char *name, *text;
} files[] = {
#include "page.inc"
};

enum { STYLE, SCRIPT };

/* The elements that are open, as the text that closes each. */
typedef struct {
    eh_text *html;
    eh_page shown;
    const char *section, *list, *row;
} layout;

static void close_element(layout *page, const char **closing)
{
    eh_text_add(page->html, "%s", *closing ? *closing : "");
    *closing = NULL;
}

/* Conclusions make a list, and so do a scorecard's rows, each with the lines that follow it. */
static void group(layout *page, eh_part_kind kind)
{
    static const char conclusions[] = "</ul>\n";
    static const char scorecard[] = "</div>\n";
    const char *wanted = kind == EH_CONCLUSION ? conclusions : kind == EH_GRADED ? scorecard : NULL;

    if (page->row && (kind == EH_LINE || kind == EH_COMMAND))
        return;
    close_element(page, &page->row);
    if (page->list == wanted)
        return;
    close_element(page, &page->list);
    if (wanted)
        eh_text_add(page->html, kind == EH_GRADED ? "<div class=\"scorecard\">\n" : "<ul>\n");
    page->list = wanted;
}

/* A topic leads to the heading of its name. */
static void add_topic(layout *page, const char *topic)
{
    int number = 0;

    EH_EACH (part, page->shown.parts) {
        number += (*part)->kind == EH_HEADING;
        if ((*part)->kind == EH_HEADING && strcmp((*part)->text, topic) == 0) {
            eh_text_add(page->html, "<a class=\"topic\" href=\"#part-%d\">", number);
            eh_html_text(page->html, topic);
            eh_text_add(page->html, "</a>");
            return;
        }
    }
    eh_html_element(page->html, "span", " class=\"topic\"", topic);
}

static void add_graded(layout *page, const eh_part *row)
{
    static const char *const tones[] = {"plain", "good", "wary", "bad"};

    eh_text_add(page->html, "<div class=\"graded %s\">", tones[row->tone]);
    if (row->topic[0])
        add_topic(page, row->topic);
    eh_html_element(page->html, "span", " class=\"grade\"", row->grade);
    eh_text_add(page->html, "<div>");
    eh_html_element(page->html, "p", " class=\"headline\"", row->text);
    page->row = "</div></div>\n";
}

/* The rest of a table, of which a terminal shows only the start. */
static bool continues(const eh_part *before, const eh_part *grid)
{
    return before && before->kind == EH_GRID && grid->detail && before->text && grid->text &&
           grid->text[0] && strcmp(before->text, grid->text) == 0;
}

static void add_grid(layout *page, const eh_part *before, const eh_part *grid)
{
    bool folded = continues(before, grid);
    int rows = folded ? grid->cells.count / (int)strlen(grid->alignment) - 1 : 0;

    if (folded)
        eh_text_add(page->html, "<details><summary>%d more row%s</summary>", rows,
                    rows == 1 ? "" : "s");
    eh_html_grid(page->html, grid, page->shown.agents);
    eh_text_add(page->html, "%s", folded ? "</details>" : "");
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
        count += (*part)->kind == EH_HEADING;
        if ((*part)->kind != EH_HEADING || (*part)->folded)
            continue;
        eh_text_add(html, "<a href=\"#part-%d\">", count);
        eh_html_text(html, (*part)->text);
        eh_text_add(html, "</a>\n");
    }
    eh_text_add(html, "</nav>\n");
}

static void start_section(layout *page, const eh_part *heading, int number)
{
    eh_text *html = page->html;

    if (number == 1)
        add_contents(html, &page->shown);
    close_element(page, &page->section);
    page->section = heading->folded ? "</details>\n" : "</section>\n";
    eh_text_add(html, "%s<h2 id=\"part-%d\">",
                heading->folded ? "<details class=\"section\"><summary>"
                : heading->link ? "<section class=\"entry\">"
                                : "<section>",
                number);
    if (heading->link)
        eh_html_link(html, heading->link, heading->text);
    else
        eh_html_text(html, heading->text);
    eh_text_add(html, "</h2>%s", heading->folded ? "</summary>" : "");
}

static void add_part(layout *page, const eh_part *before, const eh_part *part)
{
    eh_text *html = page->html;

    if (part->kind == EH_GRID)
        add_grid(page, before, part);
    else if (part->kind == EH_GRADED)
        add_graded(page, part);
    else if (part->kind == EH_PLOT)
        eh_text_add(html, "<figure>%s</figure>", part->plot->svg);
    else if (part->kind == EH_TITLE)
        eh_html_element(html, "h1", "", part->text);
    else if (part->kind == EH_CONCLUSION)
        eh_html_element(html, "li", "", part->text);
    else if (part->kind == EH_COMMAND)
        eh_html_element(html, "pre", "", part->text);
    else
        eh_html_element(html, "p", part->kind == EH_LINE ? " class=\"line\"" : "", part->text);
}

static void add_head(eh_text *html, const char *title, bool scripted)
{
    eh_text_add(html,
                "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                "style-src 'unsafe-inline'; img-src data:%s\">\n",
                scripted ? "; script-src 'unsafe-inline'" : "");
    eh_html_element(html, "title", "", title);
    eh_text_add(html, "\n<style>\n%s</style>\n</head>\n", files[STYLE].text);
}

void eh_page_for_browser(const eh_page *page, eh_text *html)
{
    eh_pool pool = {0};
    layout laid = {html, eh_page_shown(&pool, page, true), .section = "</header>\n"};
    const eh_part *before = NULL;
    bool scripted = false;
    int headings = 0;

    EH_EACH (part, laid.shown.parts)
        scripted |= (*part)->sortable;
    add_head(html, laid.shown.parts.count ? laid.shown.parts.at[0]->text : "", scripted);
    eh_text_add(html, "<body><main>\n<header>\n");
    EH_EACH (part, laid.shown.parts) {
        group(&laid, (*part)->kind);
        if ((*part)->kind == EH_HEADING)
            start_section(&laid, *part, ++headings);
        else
            add_part(&laid, before, *part);
        eh_text_add(html, "\n");
        before = *part;
    }
    group(&laid, EH_HEADING);
    close_element(&laid, &laid.section);
    eh_text_add(html, "</main>");
    if (scripted)
        eh_text_add(html, "\n<script>\n%s</script>\n", files[SCRIPT].text);
    eh_text_add(html, "</body>\n</html>\n");
    eh_pool_free(&pool);
}
