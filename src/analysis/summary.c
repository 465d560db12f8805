#include "analysis/summary.h"

#include "analysis/lineup.h"
#include "analysis/roles.h"
#include "core/setting.h"
#include "core/words.h"
#include "learn/training.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_BINS = 1024 };

/* Each seat's, or each agent's, win share against the fair share. */
static json_t *standings(const eh_job *job, int index, int first)
{
    int players = job->cells.at[index]->players;
    eh_term terms[EH_MAX_PLAYERS];
    eh_test tests[EH_MAX_PLAYERS];
    eh_test *family[EH_MAX_PLAYERS];
    json_t *list = json_array();

    for (int i = 0; i < players; i++)
        terms[i] = (eh_term){index, first + i};
    for (int i = 0; i < players; i++) {
        tests[i] = eh_above_average(job, terms, players, i);
        family[i] = &tests[i];
    }
    /* Two players' differences are mirror images: one test, not two. */
    if (players == 2) {
        eh_judge(family, 1);
        eh_judge(family + 1, 1);
    } else {
        eh_judge(family, players);
    }
    for (int i = 0; i < players; i++) {
        if (eh_mostly_unfinished(job, index))
            tests[i].verdict = EH_WITHHELD;
        eh_append(list, eh_with_test(json_object(), &tests[i]));
    }
    return list;
}

static json_t *fairness(const eh_job *job, int index)
{
    const eh_cell *cell = job->cells.at[index];

    return json_pack("{so so so}", "fair_share", eh_json_number(eh_fair_share(job, index)), "seats",
                     standings(job, index, cell->figures.seat_shares), "agents",
                     standings(job, index, cell->figures.agent_shares));
}

static json_t *length_of(const eh_histogram *turns)
{
    static const struct {
        const char *name;
        int percent;
    } marks[] = {{"min", 0}, {"p5", 5}, {"median", 50}, {"p95", 95}, {"max", 100}};
    int width = EH_MAX(1, (turns->size + MOST_BINS - 1) / MOST_BINS);
    json_t *length = json_object();
    json_t *bins = json_array();

    for (int i = 0; i < EH_COUNT(marks); i++)
        eh_put(length, marks[i].name,
               turns->size ? json_integer(eh_histogram_percentile(turns, marks[i].percent))
                           : json_null());
    for (int start = 0; start < turns->size; start += width) {
        uint64_t games = 0;

        for (int bin = start; bin < EH_MIN(start + width, turns->size); bin++)
            games += turns->counts[bin];
        if (games)
            eh_append(bins, json_pack("[io]", turns->low + start, eh_json_count(games)));
    }
    eh_put(length, "bin_width", json_integer(width));
    eh_put(length, "histogram", bins);
    return length;
}

static json_t *maps_of(const eh_cell *cell, const eh_tally *tally)
{
    json_t *maps = json_array();

    for (int index = 0; index < cell->figures.map_count; index++) {
        const eh_map *map = &cell->shape.maps[index];
        json_t *squares = json_array();

        for (int at = eh_map_start(cell, index); at < eh_map_start(cell, index + 1); at++)
            eh_append(squares, eh_json_estimate(eh_share_estimate(&tally->moments[at], EH_WIN)));
        eh_append(maps, json_pack("{so so si si so}", "name", eh_json_text(map->name), "title",
                                  eh_json_text(map->title), "width", map->width, "height",
                                  map->height, "squares", squares));
    }
    return maps;
}

/* A gap between scores is kept in the game's unit, and a length in turns. */
static json_t *notable_value(const eh_game *game, int kind, int32_t value)
{
    int unit = kind == EH_MOST_LOPSIDED ? EH_MAX(1, game->unit) : 1;

    return value % unit ? json_real((double)value / unit) : json_integer(value / unit);
}

static json_t *notable_games(eh_pool *pool, const eh_job *job, int index)
{
    const eh_notable *notable = job->totals.cells[index].notable;
    json_t *games = json_array();

    for (int kind = 0; kind < EH_NOTABLE_KINDS; kind++)
        if (notable[kind].found && job->cells.at[index]->flags)
            eh_append(
                games,
                json_pack("{ss so so so}", "kind", eh_notable_names[kind], "index",
                          eh_json_count(notable[kind].index), "value",
                          notable_value(job->cells.at[index]->game, kind, notable[kind].value),
                          "command",
                          eh_json_text(eh_format(
                              pool, "evenhand replay %s --seed %" PRIu64 " --index %" PRIu64,
                              job->cells.at[index]->flags, job->seed, notable[kind].index))));
    return games;
}

/* Each rule and card cell that differs from the game's own, as {KEY: VALUE}. */
static json_t *cell_changes(eh_pool *pool, const eh_cell *cell)
{
    const eh_game *game = cell->game;
    const eh_deck *deck = &cell->deck;
    eh_error unused = {0};
    const eh_value *usual = eh_setting_defaults(pool, game->rules, game->rule_count, &unused);
    json_t *changes = json_object();
    eh_deck own = {0};

    for (int rule = 0; usual && rule < game->rule_count; rule++)
        if (strcmp(cell->settings[rule].text, usual[rule].text) != 0)
            eh_put(changes, game->rules[rule].name,
                   eh_json_value(&game->rules[rule], &cell->settings[rule]));
    eh_deck_of_game(pool, game, &own, &unused);
    for (int card = 0; card < deck->count; card++) {
        int twin = eh_find(EH_NAMES(own.names, own.count), deck->names[card]);

        for (int column = 0; column < deck->column_count; column++) {
            const eh_value *value = &eh_deck_row(deck, card)[column];

            if (strcmp(value->text, twin < 0 ? "" : eh_deck_row(&own, twin)[column].text) != 0)
                eh_put(changes,
                       eh_format(pool, "card.%s.%s", deck->names[card], deck->columns[column].name),
                       eh_json_value(&deck->columns[column], value));
        }
    }
    for (int card = 0; card < own.count; card++)
        if (eh_find(EH_NAMES(deck->names, deck->count), own.names[card]) < 0)
            eh_put(changes, eh_format(pool, "card.%s.copies", own.names[card]), json_integer(0));
    return changes;
}

static json_t *what_was_played(eh_pool *pool, const eh_cell *cell)
{
    json_t *rules = json_object();
    json_t *facts = json_object();

    for (int rule = 0; rule < cell->game->rule_count; rule++)
        eh_put(rules, cell->game->rules[rule].name,
               eh_json_value(&cell->game->rules[rule], &cell->settings[rule]));
    for (int i = 0; i < EH_MAX_FACTS && cell->shape.facts[i].name; i++)
        eh_put(facts, cell->shape.facts[i].name,
               json_pack("{so si}", "label", eh_json_text(cell->shape.facts[i].label), "value",
                         cell->shape.facts[i].value));
    return json_pack("{so so si so ss so so so so}", "name", eh_json_text(cell->name), "game",
                     eh_json_text(cell->game->name), "players", cell->players, "agents",
                     eh_json_lineup(cell), "seats", cell->fixed_seats ? "fixed" : "rotate", "rules",
                     rules, "deck", eh_json_deck(&cell->deck), "changes", cell_changes(pool, cell),
                     "facts", facts);
}

static json_t *fingerprint_of(uint64_t fingerprint)
{
    return fingerprint ? json_sprintf("%016" PRIx64, fingerprint) : json_null();
}

static json_t *sources_of(const eh_cell *cell)
{
    json_t *agents = json_array();

    for (int entry = 0; entry < cell->players; entry++)
        eh_append(agents, fingerprint_of(cell->lineup[entry].fingerprint));
    return json_pack("{so so}", "game", fingerprint_of(cell->package->fingerprint), "agents",
                     agents);
}

/* What the intervals allow for, going by the learner with the fewest runs. NULL if none plays. */
static json_t *training_of(const eh_cell *cell)
{
    const eh_learner *least = NULL;

    for (int entry = 0; entry < cell->players; entry++) {
        const eh_learner *own = eh_learner_of(&cell->lineup[entry]);

        least = own && (!least || own->runs < least->runs) ? own : least;
    }
    if (!least)
        return NULL;
    return json_pack("{ss si so si so}", "intervals", least->runs > 1 ? "trainings" : "one_model",
                     "runs", least->runs, "games", eh_json_count(least->games), "adaptations",
                     least->adaptations, "adapting_games", eh_json_count(least->adapting_games));
}

json_t *eh_cell_summary(eh_pool *pool, const eh_job *job, int index)
{
    const eh_cell *cell = job->cells.at[index];
    const eh_figures *at = &cell->figures;
    const eh_tally *tally = &job->totals.cells[index];
    json_t *summary = what_was_played(pool, cell);
    json_t *figures = json_object();
    json_t *per_use = json_object();
    eh_measures measures = eh_measures_of(pool, job, index);

    EH_EACH (measure, measures)
        eh_put(figures, measure->name, eh_json_estimate(eh_measure_estimate(job, measure)));
    for (int card = 0; card < cell->deck.count; card++)
        eh_put(per_use, cell->deck.names[card],
               eh_json_estimate(eh_term_ratio(job, (eh_term){index, at->values + card},
                                              (eh_term){index, at->uses + card})));
    eh_put(summary, "sources", sources_of(cell));

    json_t *training = training_of(cell);

    if (training)
        eh_put(summary, "training", training);
    eh_put(summary, "games", eh_json_count(job->totals.games));
    eh_put(summary, "figures", figures);
    eh_put(summary, "value_per_use", per_use);
    eh_put(summary, "fairness", fairness(job, index));
    if (cell->game->role_count)
        eh_summarise_roles(pool, job, index, summary);
    eh_put(summary, "length", length_of(&tally->turns));
    eh_put(summary, "maps", maps_of(cell, tally));
    eh_put(summary, "notable", notable_games(pool, job, index));
    return summary;
}
