#include "page/draw/svg.h"

#include "core/words.h"
#include "page/draw/lettering.h"

#include <string.h>

static bool skip(const char **text, const char *prefix)
{
    bool found = eh_starts_with(*text, prefix);

    *text += found ? strlen(prefix) : 0;
    return found;
}

static void add_title(eh_pool *pool, eh_text *svg, const char *title)
{
    eh_text_add(svg, "<title>");
    for (const char *at = eh_tidy(pool, title ? title : ""); *at;)
        if (skip(&at, "\xEF\xBF\xBE") || skip(&at, "\xEF\xBF\xBF"))
            eh_text_add(svg, "?");
        else if (strchr("<>&", *at))
            eh_text_add(svg, "&#%d;", *at++);
        else
            eh_text_put(svg, at++, 1);
    eh_text_add(svg, "</title>");
}

/* No tag holds a user's text. The font is named once, on the <svg>. */
static void add_tag(eh_text *svg, const char *tag, const char *name)
{
    while (*tag) {
        const char *start = tag;

        if (skip(&tag, " id='") || skip(&tag, " id=\"") || skip(&tag, "href='#") ||
            skip(&tag, "href=\"#") || skip(&tag, "url(#"))
            eh_text_add(svg, "%.*s%s-", (int)(tag - start), start, name);
        else if (!skip(&tag, " stroke-linecap=\"butt\"") &&
                 !skip(&tag, " stroke-linejoin=\"miter\"") &&
                 !skip(&tag, " stroke-width=\"1.00\"") &&
                 !skip(&tag, " font-family=\"sans-serif\""))
            eh_text_put(svg, tag++, 1);
    }
}

/* Returns where the next tag starts. */
static const char *add_words(eh_text *svg, const char *at)
{
    while (*at && *at != '<')
        if (skip(&at, ">"))
            eh_text_add(svg, "&gt;");
        else if (!skip(&at, EH_JOINER) && !skip(&at, "\n") && !skip(&at, "\t"))
            eh_text_put(svg, at++, 1);
    return at;
}

/* Steps over an element that shows nothing. */
static bool skip_element(const char **at)
{
    static const char *const ends[][2] = {
        {"<title>", "</title>"}, {"<desc>", "</desc>"}, {"<filter ", "</filter>"}};
    const char *after = strchr(*at, '>') + 1;

    after += strspn(after, " \t\n");
    if (eh_starts_with(*at, "<g ") && skip(&after, "</g>")) {
        *at = after;
        return true;
    }
    for (int i = 0; i < EH_COUNT(ends); i++) {
        after = eh_starts_with(*at, ends[i][0]) ? strstr(*at, ends[i][1]) : NULL;
        if (after) {
            *at = after + strlen(ends[i][1]);
            return true;
        }
    }
    return false;
}

const char *eh_svg_element(eh_pool *pool, const eh_plot *plot, const char *drawn)
{
    static const char own[] = " role=\"img\" font-family=\"sans-serif\"";
    const char *at = strstr(drawn, "<svg");
    const char *end = at ? strstr(at, "</svg>") : NULL;
    eh_pool scratch = {0};
    eh_text svg = {0};

    if (!end)
        return NULL;
    for (; at < end; at = add_words(&svg, at)) {
        const char *tag = at;

        if (svg.length && skip_element(&at))
            continue;
        at = strchr(tag, '>') + 1;
        tag = eh_tidy(&scratch, eh_format(&scratch, "%.*s", (int)(at - tag), tag));
        if (!svg.length && skip(&tag, "<svg")) {
            skip(&tag, own);
            eh_text_add(&svg, "<svg%s%s", own, tag);
            add_title(&scratch, &svg, plot->title);
        } else {
            add_tag(&svg, tag, plot->name);
        }
    }
    eh_text_add(&svg, "</svg>\n");
    eh_pool_free(&scratch);
    return eh_keep(pool, &svg);
}
