#include "result/cell.h"

#include "core/words.h"

#include <string.h>

static json_t *write_figure(const void *value)
{
    return eh_to_json(&eh_text_schema, (const void *)&((const eh_figure_id *)value)->name);
}

static bool read_figure(eh_pool *pool, const json_t *json, void *value)
{
    const char *name = NULL;

    if (!eh_text_schema.read(pool, json, (void *)&name))
        return false;
    *(eh_figure_id *)value = eh_figure_named(name);
    return true;
}

const eh_schema eh_figure_schema = {.size = sizeof(eh_figure_id),
                                    .write = write_figure,
                                    .read = read_figure,
                                    .expected = "a figure's name",
                                    .json_schema = "{\"type\":\"string\"}"};

const eh_schema eh_figure_estimates_schema = {EH_MAP(&eh_figure_schema, eh_figure_estimate,
                                                     offsetof(eh_figure_estimate, estimate),
                                                     &eh_estimate_schema)};

static const eh_schema fact_schema = {
    EH_OBJECT(eh_fact_result, EH_FIELD(eh_fact_result, label), EH_FIELD(eh_fact_result, value))};

const eh_schema eh_facts_schema = {EH_MAP(&eh_text_schema, eh_fact_result, 0, &fact_schema)};

static const eh_schema sources_schema = {
    EH_OBJECT(eh_sources, EH_FIELD_AS(eh_sources, game, &eh_hash_schema),
              EH_FIELD_AS(eh_sources, agents, EH_LIST_OF(&eh_hash_schema)),
              EH_OPTIONAL_AS(eh_sources, files, &eh_file_versions_schema))};

static const char *const interval_names[] = {"one_model", "trainings"};

const eh_schema eh_training_scope_schema = {EH_OBJECT(
    eh_training_scope, EH_FIELD_AS(eh_training_scope, intervals, EH_ONE_OF(interval_names)),
    EH_FIELD(eh_training_scope, runs), EH_FIELD(eh_training_scope, games),
    EH_FIELD(eh_training_scope, adaptations), EH_FIELD(eh_training_scope, adapting_games))};

static const eh_schema standing_schema = {
    .title = "standing", EH_OBJECT(eh_standing, EH_SPLICE(eh_standing, test, &eh_test_schema))};

static const eh_schema role_standing_schema = {EH_OBJECT(
    eh_standing, EH_FIELD(eh_standing, role), EH_SPLICE(eh_standing, test, &eh_test_schema))};

static const eh_schema side_standing_schema = {
    EH_OBJECT(eh_standing, EH_FIELD_AT("side", eh_standing, role, &eh_text_schema, 0),
              EH_SPLICE(eh_standing, test, &eh_test_schema))};

const eh_schema eh_fairness_schema = {
    EH_OBJECT(eh_fairness, EH_FIELD(eh_fairness, fair_share),
              EH_FIELD_AS(eh_fairness, seats, EH_LIST_OF(&standing_schema)),
              EH_FIELD_AS(eh_fairness, agents, EH_LIST_OF(&standing_schema)),
              EH_OPTIONAL_AS(eh_fairness, roles, EH_LIST_OF(&role_standing_schema)),
              EH_OPTIONAL_AS(eh_fairness, sides, EH_LIST_OF(&side_standing_schema)))};

static const eh_schema matchup_schema = {EH_OBJECT(eh_matchup, EH_FIELD(eh_matchup, role),
                                                   EH_FIELD(eh_matchup, other),
                                                   EH_FIELD(eh_matchup, win_share))};

static const char *check_cycle(const void *value)
{
    return ((const eh_cycle *)value)->order.count < 3 ? "has fewer than three in its order" : NULL;
}

const eh_schema eh_cycle_schema = {
    .title = "cycle",
    .check = check_cycle,
    EH_OBJECT(eh_cycle, EH_FIELD(eh_cycle, order),
              EH_FIELD_AS(eh_cycle, mix, EH_MAP_TO(eh_mix_part, share, &eh_number_schema)),
              EH_FIELD(eh_cycle, within))};

static const eh_schema bin_schema = {
    EH_TUPLE(eh_length_bin, EH_FIELD(eh_length_bin, turns), EH_FIELD(eh_length_bin, games))};

static const char *check_lengths(const void *value)
{
    const eh_lengths *length = value;
    const double marks[] = {0,           length->min, length->p5,  length->median,
                            length->p95, length->max, EH_MAX_TURNS};

    for (int i = 1; length->histogram.count && i < EH_COUNT(marks); i++)
        if (!(marks[i - 1] <= marks[i]))
            return "has lengths that are out of order";
    return length->bin_width < 1 || length->bin_width > EH_MAX_TURNS ? "has no such bins" : NULL;
}

static const eh_schema lengths_schema = {
    .check = check_lengths,
    EH_OBJECT(eh_lengths, EH_FIELD_AS(eh_lengths, min, &eh_amount_schema),
              EH_FIELD_AS(eh_lengths, p5, &eh_amount_schema),
              EH_FIELD_AS(eh_lengths, median, &eh_amount_schema),
              EH_FIELD_AS(eh_lengths, p95, &eh_amount_schema),
              EH_FIELD_AS(eh_lengths, max, &eh_amount_schema), EH_FIELD(eh_lengths, bin_width),
              EH_FIELD_AS(eh_lengths, histogram, EH_LIST_OF(&bin_schema)))};

static const char *check_map(const void *value)
{
    const eh_map_result *map = value;

    return map->width < 1 || (int64_t)map->width * map->height != map->squares.count
               ? "has squares that do not fit its size"
               : NULL;
}

static const eh_schema map_schema = {
    .check = check_map,
    EH_OBJECT(eh_map_result, EH_FIELD(eh_map_result, name), EH_FIELD(eh_map_result, title),
              EH_FIELD(eh_map_result, width), EH_FIELD(eh_map_result, height),
              EH_FIELD_AS(eh_map_result, squares, EH_LIST_OF(&eh_estimate_schema)))};

static const eh_schema visits_schema = {
    EH_OBJECT(eh_visits, EH_FIELD_AS(eh_visits, winners, &eh_estimate_schema),
              EH_FIELD_AS(eh_visits, others, &eh_estimate_schema))};

static const eh_schema space_schema = {EH_OBJECT(
    eh_space_result, EH_FIELD(eh_space_result, name), EH_FIELD(eh_space_result, x),
    EH_FIELD(eh_space_result, y), EH_OPTIONAL_AS(eh_space_result, neighbours, &eh_strings_schema),
    EH_FIELD_AS(eh_space_result, used, &visits_schema),
    EH_FIELD_AS(eh_space_result, held, &visits_schema))};

static const char *check_board(const void *value)
{
    const eh_board_result *board = value;

    return board->spaces.count < 1 || board->spaces.count > EH_MAX_SPACES
               ? "has no spaces, or too many"
               : NULL;
}

static const char *const board_kinds[] = {"squares", "hexes", "places"};

static const eh_schema board_schema = {
    .check = check_board,
    EH_OBJECT(eh_board_result, EH_FIELD(eh_board_result, name),
              EH_FIELD_AS(eh_board_result, kind, EH_ONE_OF(board_kinds)),
              EH_FIELD_AS(eh_board_result, spaces, EH_LIST_OF(&space_schema)))};

static const eh_schema notable_schema = {EH_OBJECT(
    eh_notable_game, EH_FIELD_AS(eh_notable_game, kind, EH_ONE_OF(eh_notable_names)),
    EH_FIELD(eh_notable_game, index), EH_FIELD_AS(eh_notable_game, value, &eh_amount_schema),
    EH_FIELD(eh_notable_game, command))};

static const eh_schema restriction_schema = {
    EH_OBJECT(eh_restriction_result, EH_FIELD(eh_restriction_result, agent),
              EH_FIELD_AS(eh_restriction_result, kind, EH_ONE_OF(eh_restriction_names)),
              EH_FIELD(eh_restriction_result, pattern), EH_FIELD(eh_restriction_result, matched),
              EH_FIELD(eh_restriction_result, applied), EH_FIELD(eh_restriction_result, yielded))};

static const char *check_cell(const void *value)
{
    const eh_cell_result *cell = value;
    int players = cell->setup.players;

    if (players < 1 || players > EH_MAX_PLAYERS || cell->setup.agents.count != players)
        return "has players and agents that do not match";
    if (cell->fairness.seats.count != players || cell->fairness.agents.count != players ||
        !cell->setup.roles != !cell->fairness.roles.count ||
        cell->fairness.roles.count > EH_MAX_MANY_ROLES || !cell->setup.roles != !cell->matchups.at)
        return "lacks its verdicts on fairness";
    if (cell->games && !cell->length.histogram.count)
        return "lacks its lengths";

    int counts[EH_FIGURE_KINDS] = {0};

    EH_EACH (figure, cell->figures)
        counts[figure->id.kind]++;
    for (eh_figure_kind kind = EH_SEAT_SHARE; kind <= EH_AGENT_SCORE; kind++)
        if (counts[kind] != players)
            return "lacks a win share or a score";
    if (counts[EH_SIDE_WINS] != cell->fairness.sides.count)
        return "lacks the figure of a side";
    if (counts[EH_ROLE_SHARE] != cell->fairness.roles.count ||
        counts[EH_CARD_USES] != cell->setup.deck.count)
        return "lacks the figures of a role or a card";
    return counts[EH_TURNS] && counts[EH_TIES] && counts[EH_UNFINISHED]
               ? NULL
               : "lacks its turns, ties or unfinished games";
}

#define SETUP(member, schema, traits)                                                              \
    EH_FIELD_AT(#member, eh_cell_result, setup.member, schema, traits)

const eh_schema eh_cell_schema = {
    .title = "cell",
    .check = check_cell,
    EH_OBJECT(eh_cell_result, EH_FIELD(eh_cell_result, name), EH_FIELD(eh_cell_result, game),
              SETUP(players, &eh_int_schema, 0), SETUP(agents, &eh_strings_schema, 0),
              SETUP(seats, EH_ONE_OF(eh_seats_names), 0), SETUP(rules, &eh_entries_schema, 0),
              SETUP(deck, &eh_deck_schema, 0),
              EH_FIELD_AS(eh_cell_result, changes, &eh_entries_schema),
              EH_FIELD_IF(eh_cell_result, unread, EH_OPTIONAL),
              EH_FIELD_AS(eh_cell_result, facts, &eh_facts_schema),
              EH_FIELD_AS(eh_cell_result, sources, &sources_schema),
              EH_OPTIONAL_AS(eh_cell_result, training, EH_POINTER_TO(&eh_training_scope_schema)),
              EH_OPTIONAL_AS(eh_cell_result, restrictions, EH_LIST_OF(&restriction_schema)),
              EH_FIELD(eh_cell_result, games),
              EH_FIELD_AS(eh_cell_result, figures, &eh_figure_estimates_schema),
              EH_FIELD_AS(eh_cell_result, value_per_use,
                          EH_MAP_TO(eh_card_estimate, estimate, &eh_estimate_schema)),
              EH_FIELD_AS(eh_cell_result, fairness, &eh_fairness_schema),
              SETUP(roles, &eh_text_schema, EH_OPTIONAL),
              EH_OPTIONAL_AS(eh_cell_result, matchups, EH_LIST_OF(&matchup_schema)),
              EH_OPTIONAL_AS(eh_cell_result, cycle, EH_POINTER_TO(&eh_cycle_schema)),
              EH_FIELD_AS(eh_cell_result, length, &lengths_schema),
              EH_OPTIONAL_AS(eh_cell_result, course, EH_POINTER_TO(&eh_course_schema)),
              EH_FIELD_AS(eh_cell_result, maps, EH_LIST_OF(&map_schema)),
              EH_OPTIONAL_AS(eh_cell_result, boards, EH_LIST_OF(&board_schema)),
              EH_FIELD_AS(eh_cell_result, notable, EH_LIST_OF(&notable_schema)),
              EH_OPTIONAL_AS(eh_cell_result, settings, &eh_entries_schema),
              EH_OPTIONAL_AS(eh_cell_result, rated_share, EH_POINTER_TO(&eh_number_schema)))};

int eh_find_figure(eh_figure_estimates figures, eh_figure_id figure)
{
    for (int i = 0; i < figures.count; i++)
        if (eh_same_figure(figures.at[i].id, figure))
            return i;
    return -1;
}

eh_estimate eh_figure_of(const eh_cell_result *cell, eh_figure_id figure)
{
    int found = eh_find_figure(cell->figures, figure);

    return found < 0 ? EH_NO_ESTIMATE : cell->figures.at[found].estimate;
}

eh_estimate eh_value_per_use(const eh_cell_result *cell, const char *card)
{
    int found = eh_find_exact(EH_NAMES(cell->value_per_use.at, cell->value_per_use.count), card, 0);

    return found < 0 ? EH_NO_ESTIMATE : cell->value_per_use.at[found].estimate;
}

bool eh_is_cooperative(const eh_cell_result *cell)
{
    return eh_find_figure(cell->figures, EH_FIGURE(EH_GAMES_WON)) >= 0;
}

bool eh_has_fixed_roles(const eh_cell_result *cell)
{
    return cell->setup.roles && strcmp(cell->setup.roles, EH_ROLES_ROTATE) != 0;
}

bool eh_same_agents(eh_strings agents)
{
    EH_EACH (agent, agents)
        if (strcmp(*agent, agents.at[0]) != 0)
            return false;
    return true;
}
