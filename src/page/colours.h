/* The colours of agents and of other series, as "#rrggbb". */
#ifndef EH_PAGE_COLOURS_H
#define EH_PAGE_COLOURS_H

#include "core/pool.h"

/* That of the first of the page's agents that the label names, or NULL. A general agent has the
 * same on every page. */
const char *eh_agent_colour(eh_strings agents, const char *label);

/* For a plot's nth series that is no agent, from 0. No general agent on the page has it. */
const char *eh_series_colour(eh_strings agents, int n);

#endif
