/* The pieces of a page in HTML. Every text is escaped. */
#ifndef EH_PAGE_HTML_MARKUP_H
#define EH_PAGE_HTML_MARKUP_H

#include "page/page.h"

void eh_html_text(eh_text *html, const char *text);

/* `attributes` are our own, and start with a space. */
void eh_html_element(eh_text *html, const char *tag, const char *attributes, const char *text);

/* To a relative path. */
void eh_html_link(eh_text *html, const char *path, const char *text);

/* A row that is about one of the agents has its colour. */
void eh_html_grid(eh_text *html, const eh_part *grid, eh_strings agents);

#endif
