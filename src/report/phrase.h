/* Line-ups, settings and figures of a result document, in words. */
#ifndef EH_REPORT_PHRASE_H
#define EH_REPORT_PHRASE_H

#include "page/amounts.h"

/* Whether every entry of the cell's line-up is the same. */
bool eh_same_agents(eh_pool *pool, const json_t *cell);
bool eh_is_cooperative(const json_t *cell);
bool eh_has_fixed_roles(const json_t *cell);
/* "random players", "blocker against random" */
const char *eh_lineup_words(eh_pool *pool, const json_t *cell);
/* "blocker players; 10,000 games a cell; 95% intervals" */
const char *eh_cells_subtitle(eh_pool *pool, const json_t *cell);
/* "width=4, chain=true" from an object of settings. */
const char *eh_settings_words(eh_pool *pool, json_t *settings);

/* From the result's legend. */
const char *eh_figure_label(const json_t *result, const char *figure);
bool eh_figure_is_share(const json_t *result, const char *figure);

eh_estimate eh_figure_of(const json_t *cell, const char *figure);

/* Whether any use of a card had a value, and a card's value a use: "-" if none had. */
bool eh_has_values(const json_t *cell);
const char *eh_value_words(eh_pool *pool, const json_t *cell, eh_estimate value);

#endif
