#include "page/html/markup.h"

#include "core/unicode.h"

#include <string.h>

void eh_html_text(eh_text *html, const char *text)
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

void eh_html_element(eh_text *html, const char *tag, const char *attributes, const char *text)
{
    eh_text_add(html, "<%s%s>", tag, attributes);
    eh_html_text(html, text);
    eh_text_add(html, "</%s>", tag);
}

/* A relative path, in which no character can start a scheme, a query or a fragment. */
void eh_html_link(eh_text *html, const char *path, const char *text)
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
    eh_html_text(html, text);
    eh_text_add(html, "</a>");
}
