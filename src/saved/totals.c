#include "saved/totals.h"

static json_t *json_of_moments(const eh_moments *moments)
{
    return json_pack("[oooo]", eh_json_count(moments->n), eh_json_count(moments->nonzero),
                     eh_json_wide(moments->sum), eh_json_wide(moments->squares));
}

static json_t *json_of_tally(const eh_cell *cell, const eh_tally *tally)
{
    json_t *figures = json_object();
    json_t *squares = json_array();
    json_t *matchups = json_array();
    json_t *runs = cell->runs ? json_array() : NULL;
    json_t *turns = json_array();
    json_t *notable = json_object();

    for (int i = 0; i < tally->moment_count; i++) {
        if (i < cell->figures.list.count)
            eh_put(figures, cell->figures.list.at[i].name, json_of_moments(&tally->moments[i]));
        else
            eh_append(i < eh_matchup_at(cell, 0, 0) ? squares
                      : i < eh_run_start(cell, 0)   ? matchups
                                                    : runs,
                      json_of_moments(&tally->moments[i]));
    }
    for (int bin = 0; bin < tally->turns.size; bin++) {
        if (tally->turns.counts[bin]) {
            eh_append(turns, json_integer(tally->turns.low + bin));
            eh_append(turns, eh_json_count(tally->turns.counts[bin]));
        }
    }
    for (int kind = 0; kind < EH_NOTABLE_KINDS; kind++)
        if (tally->notable[kind].found)
            eh_put(notable, eh_notable_names[kind],
                   json_pack("[oi]", eh_json_count(tally->notable[kind].index),
                             tally->notable[kind].value));
    return json_pack("{so so so so so so so*}", "name", eh_json_text(cell->name), "figures",
                     figures, "squares", squares, "matchups", matchups, "turns", turns, "notable",
                     notable, "runs", runs);
}

json_t *eh_json_totals(const eh_job *job, const eh_totals *totals)
{
    json_t *cells = json_array();
    json_t *pairs = json_array();

    for (int cell = 0; cell < job->cells.count; cell++)
        eh_append(cells, json_of_tally(job->cells.at[cell], &totals->cells[cell]));
    for (int i = 0; i < job->pairs.count; i++) {
        const eh_pair *pair = &job->pairs.at[i];
        const eh_products *sums = &totals->pairs[i];

        eh_append(pairs,
                  json_pack("[iiii ooooo]", pair->x.cell, pair->x.column, pair->y.cell,
                            pair->y.column, eh_json_count(sums->n), eh_json_count(sums->unequal),
                            eh_json_wide(sums->x), eh_json_wide(sums->y), eh_json_wide(sums->xy)));
    }
    return json_pack("{so so so so}", "seed", eh_json_wide(job->seed), "games",
                     eh_json_count(totals->games), "cells", cells, "pairs", pairs);
}
