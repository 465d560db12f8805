/* Line-ups, settings and figures of a result, in words. */
#ifndef EH_REPORT_PHRASE_H
#define EH_REPORT_PHRASE_H

#include "page/amounts.h"
#include "page/page.h"
#include "result/result.h"

/* "random players", "blocker against random" */
const char *eh_agents_words(eh_pool *pool, eh_strings agents, bool together);
const char *eh_lineup_words(eh_pool *pool, const eh_cell_result *cell);

/* "blocker players; 10,000 games each; 95% intervals" */
const char *eh_cells_subtitle(eh_pool *pool, const eh_cell_result *cell);

/* One of our own words or a column's name, as a heading: "Max hp" for "max_hp". */
const char *eh_label_words(eh_pool *pool, const char *name);

/* "width=4, chain=true" */
const char *eh_settings_words(eh_pool *pool, eh_entries settings);

/* A value of 0 in every game says that the game credits a card with nothing, and not that the card
 * does nothing. It reads as "-". */
bool eh_is_credited(eh_estimate value);
bool eh_has_values(const eh_cell_result *cell);
const char *eh_value_words(eh_pool *pool, eh_estimate value);

#endif
