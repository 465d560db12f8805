#include "analysis/summary.h"

#include "analysis/course.h"
#include "analysis/lineup.h"
#include "analysis/roles.h"
#include "core/setting.h"
#include "core/words.h"
#include "engine/counters.h"
#include "learn/training.h"
#include "script/lua/reads.h"

#include <inttypes.h>
#include <math.h>

enum { MOST_BINS = 1024 };

/* Each seat's, agent's or side's share against the mean of them all. */
static eh_standings standings_of(eh_pool *pool, const eh_job *job, int index, int first, int count)
{
    /* Two rivals' differences are mirror images: one test, not two. */
    int family = count == 2 ? 1 : count;
    eh_term terms[EH_MAX_SIDES];
    eh_standings all = {EH_NEW(pool, eh_standing, count), count, count};

    for (int i = 0; i < count; i++)
        terms[i] = (eh_term){index, first + i};
    for (int i = 0; i < count; i++)
        all.at[i].test = eh_above_average(job, terms, count, i);
    for (int i = 0; i < count; i += family)
        eh_judge_standings(job, index, all.at + i, family);
    return all;
}

static eh_standings sides_of(eh_pool *pool, const eh_job *job, int index)
{
    const eh_cell *cell = job->cells.at[index];
    eh_standings all = standings_of(pool, job, index, cell->figures.sides, cell->game->side_count);

    for (int side = 0; side < all.count; side++)
        all.at[side].role = cell->game->sides[side];
    return all;
}

static double percentile(const eh_histogram *turns, int percent)
{
    return turns->size ? eh_histogram_percentile(turns, percent) : (double)NAN;
}

static eh_lengths lengths_of(eh_pool *pool, const eh_histogram *turns)
{
    int width = EH_MAX(1, (turns->size + MOST_BINS - 1) / MOST_BINS);
    eh_lengths length = {percentile(turns, 0),  percentile(turns, 5),   percentile(turns, 50),
                         percentile(turns, 95), percentile(turns, 100), .bin_width = width};

    for (int start = 0; start < turns->size; start += width) {
        uint64_t games = 0;

        for (int bin = start; bin < EH_MIN(start + width, turns->size); bin++)
            games += turns->counts[bin];
        if (games)
            EH_PUSH(pool, length.histogram, (eh_length_bin){turns->low + start, games});
    }
    return length;
}

static void add_maps(eh_pool *pool, const eh_cell *cell, const eh_tally *tally,
                     eh_cell_result *summary)
{
    for (int index = 0; index < cell->figures.map_count; index++) {
        const eh_map *map = &cell->shape.maps[index];
        eh_map_result made = {map->name, map->title, map->width, .height = map->height};

        for (int at = eh_map_start(cell, index); at < eh_map_start(cell, index + 1); at++)
            EH_PUSH(pool, made.squares, eh_share_estimate(&tally->moments[at], EH_WIN));
        EH_PUSH(pool, summary->maps, made);
    }
}

static eh_visits visits_of(const eh_moments *winners)
{
    return (eh_visits){eh_share_estimate(winners, EH_WIN), eh_share_estimate(winners + 1, EH_WIN)};
}

static void add_boards(eh_pool *pool, const eh_cell *cell, const eh_tally *tally,
                       eh_cell_result *summary)
{
    for (int index = 0, noted = 0; index < cell->shape.board_count; index++) {
        const eh_board *board = &cell->shape.boards[index];
        eh_board_result made = {board->name, .kind = board->kind};

        for (int at = 0; at < board->space_count; at++) {
            const eh_board_space *space = &board->spaces[at];
            const eh_moments *moments = &tally->moments[eh_space_start(cell, noted++)];
            eh_strings neighbours = {0};

            for (int link = 0; link < space->neighbour_count; link++)
                EH_PUSH(pool, neighbours, board->spaces[space->neighbours[link]].name);
            EH_PUSH(pool, made.spaces,
                    (eh_space_result){space->name, space->x, space->y, neighbours,
                                      visits_of(moments + EH_USED_BY_WINNERS),
                                      visits_of(moments + EH_HELD_BY_WINNERS)});
        }
        EH_PUSH(pool, summary->boards, made);
    }
}

static void add_restrictions(eh_pool *pool, const eh_cell *cell, const eh_tally *tally,
                             eh_cell_result *summary)
{
    for (int entry = 0; entry < cell->players; entry++) {
        for (int i = 0; i < cell->lineup[entry].restrictions.count; i++) {
            const eh_restriction *each = &cell->lineup[entry].restrictions.at[i];
            const eh_moments *counts = &tally->moments[eh_restriction_column(cell, entry, i, 0)];

            EH_PUSH(pool, summary->restrictions,
                    (eh_restriction_result){entry + 1, each->kind, each->pattern,
                                            eh_restriction_examples(pool, each, cell->repertoire),
                                            (uint64_t)counts[EH_APPLIED].sum,
                                            (uint64_t)counts[EH_YIELDED].sum});
        }
    }
}

static void add_notable_games(eh_pool *pool, const eh_job *job, int index, eh_cell_result *summary)
{
    const eh_cell *cell = job->cells.at[index];

    for (eh_notable_kind kind = 0; cell->flags && kind < EH_NOTABLE_KINDS; kind++) {
        const eh_notable *game = &job->totals.cells[index].notable[kind];
        /* A gap between scores is kept in the game's unit, and a length in turns. */
        double unit = kind == EH_MOST_LOPSIDED ? EH_MAX(1, cell->game->unit) : 1;

        if (game->found)
            EH_PUSH(pool, summary->notable,
                    (eh_notable_game){
                        kind, game->index, game->value / unit,
                        eh_format(pool, "evenhand replay %s --seed %" PRIu64 " --index %" PRIu64,
                                  cell->flags, job->seed, game->index)});
    }
}

/* The same table with the game's own rules and cards, whose names are spelt as the cell has them.
 */
static eh_cell_setup usual_setup(eh_pool *pool, const eh_cell *cell, eh_cell_setup setup)
{
    const eh_game *game = cell->game;
    eh_error unused = {0};
    const eh_value *rules = eh_setting_defaults(pool, game->rules, game->rule_count, &unused);
    eh_deck own = {0};

    eh_deck_of_game(pool, game, &own, &unused);
    if (rules)
        setup.rules = eh_entries_of(pool, game->rules, rules, game->rule_count, true);
    setup.deck = eh_rows_in_use(pool, game, &own, true);
    EH_EACH (row, setup.deck) {
        eh_names names = EH_NAMES(cell->deck.names, cell->deck.count);
        int twin = eh_find_exact(names, row->card, (int)(row - setup.deck.at));

        twin = twin < 0 ? eh_find(names, row->card) : twin;
        row->card = twin < 0 ? row->card : cell->deck.names[twin];
    }
    return setup;
}

/* What --set would have to say, to make this cell of the game's own. */
static eh_entries changes_of(eh_pool *pool, const eh_cell *cell, const eh_cell_setup *setup)
{
    eh_pool scratch = {0};
    eh_cell_setup usual = usual_setup(&scratch, cell, *setup);
    eh_cell_setup own = *setup;
    eh_entries changes = {0};

    own.deck = eh_rows_in_use(&scratch, cell->game, &cell->deck, true);

    eh_differences differences = eh_differences_between(pool, &usual, &own);

    EH_EACH (each, differences) {
        if (each->old.row)
            EH_PUSH(pool, changes,
                    (eh_entry){eh_format(pool, "%s.copies", each->key), {.kind = EH_WHOLE_VALUE}});
        else if (!each->new.row)
            EH_PUSH(pool, changes, (eh_entry){each->key, each->new.single});
        else
            EH_EACH (entry, each->new.row->cells)
                if (entry->value.kind != EH_NO_VALUE)
                    EH_PUSH(
                        pool, changes,
                        (eh_entry){eh_format(pool, "%s.%s", each->key, entry->key), entry->value});
    }
    eh_pool_free(&scratch);
    return changes;
}

/* What the intervals allow for, going by the learner with the fewest runs. NULL if none plays. */
static const eh_training_scope *training_of(eh_pool *pool, const eh_cell *cell)
{
    eh_training_scope *least = NULL;

    for (int entry = 0; entry < cell->players; entry++) {
        const eh_learner *own = eh_learner_of(&cell->lineup[entry]);

        if (!own || (least && own->runs >= least->runs))
            continue;
        least = EH_NEW(pool, eh_training_scope, 1);
        *least = (eh_training_scope){own->runs > 1 ? EH_ACROSS_TRAININGS : EH_ONE_MODEL, own->runs,
                                     own->adaptations, own->games, own->adapting_games};
    }
    return least;
}

static uint64_t fingerprint_of(const eh_player *player)
{
    return player->learns && player->file ? eh_learner_key(player) : player->fingerprint;
}

enum { MOST_WATCHED_CELLS = 20 };

eh_strings eh_unread_among(eh_pool *pool, const eh_job *job, int index, eh_strings keys)
{
    return eh_unread_keys(pool, job->cells.at[index], keys, job->seed,
                          job->totals.games ? EH_TRIAL_GAMES : 0);
}

/* A new deck may change cells that were never meant to be read, such as a card's picture. Those are
 * named only if it changes nothing else. */
eh_strings eh_unread_changes(eh_pool *pool, const eh_job *job, int index, eh_entries changes)
{
    eh_strings by_name = job->cells.at[index]->set_keys;
    eh_strings named = {0};
    eh_strings by_deck = {0};

    EH_EACH (change, changes)
        if (eh_find(EH_NAMES(by_name.at, by_name.count), change->key) >= 0)
            EH_PUSH(pool, named, change->key);
        else
            EH_PUSH(pool, by_deck, change->key);

    eh_strings unread = eh_unread_among(pool, job, index, named);

    if (by_deck.count && by_deck.count <= MOST_WATCHED_CELLS &&
        eh_unread_among(pool, job, index, by_deck).count == by_deck.count)
        EH_EACH (key, by_deck)
            EH_PUSH(pool, unread, *key);
    return unread;
}

static eh_cell_result what_was_played(eh_pool *pool, const eh_cell *cell, eh_card_rows like)
{
    eh_pool scratch = {0};
    const eh_game *game = cell->game;
    const eh_fact *facts = cell->shape.facts;
    eh_cell_result played = {
        .name = cell->name,
        .game = game->name,
        .setup = {.players = cell->players,
                  .agents = eh_lineup_of(pool, cell),
                  .seats = cell->fixed_seats ? EH_SEATS_FIXED : EH_SEATS_ROTATE,
                  .rules = eh_entries_of(pool, game->rules, cell->settings, game->rule_count, true),
                  .deck = eh_rows_keep(pool, eh_rows_of(&scratch, &cell->deck, true), like)},
        .sources = {cell->package->fingerprint, .files = eh_files_of(pool, cell->package)},
        .training = training_of(pool, cell)};

    eh_pool_free(&scratch);
    played.changes = changes_of(pool, cell, &played.setup);
    for (int i = 0; i < EH_MAX_FACTS && facts[i].name; i++)
        EH_PUSH(pool, played.facts,
                (eh_fact_result){facts[i].name, facts[i].label, facts[i].value});
    for (int entry = 0; entry < cell->players; entry++)
        EH_PUSH(pool, played.sources.agents, fingerprint_of(&cell->lineup[entry]));
    return played;
}

eh_cell_result eh_cell_summary(eh_pool *pool, const eh_job *job, int index, eh_measures measures,
                               eh_card_rows like)
{
    const eh_cell *cell = job->cells.at[index];
    const eh_figures *at = &cell->figures;
    const eh_tally *tally = &job->totals.cells[index];
    eh_cell_result summary = what_was_played(pool, cell, like);

    summary.games = job->totals.games;
    EH_RESERVE(pool, summary.figures, measures.count);
    EH_EACH (measure, measures)
        EH_PUSH(pool, summary.figures,
                (eh_figure_estimate){measure->id, eh_measure_estimate(job, measure)});
    EH_RESERVE(pool, summary.value_per_use, cell->deck.count);
    for (int card = 0; card < cell->deck.count; card++)
        EH_PUSH(pool, summary.value_per_use,
                (eh_card_estimate){cell->deck.names[card],
                                   eh_term_ratio(job, (eh_term){index, at->values + card},
                                                 (eh_term){index, at->uses + card})});
    summary.fairness =
        (eh_fairness){.fair_share = eh_fair_share(job, index),
                      .seats = standings_of(pool, job, index, at->seat_shares, cell->players),
                      .agents = standings_of(pool, job, index, at->agent_shares, cell->players)};
    if (cell->game->side_count)
        summary.fairness.sides = sides_of(pool, job, index);
    if (cell->game->role_count)
        eh_summarise_roles(pool, job, index, &summary);
    summary.length = lengths_of(pool, &tally->turns);
    summary.course = eh_course_summary(pool, cell, &tally->course);
    add_maps(pool, cell, tally, &summary);
    add_boards(pool, cell, tally, &summary);
    add_restrictions(pool, cell, tally, &summary);
    add_notable_games(pool, job, index, &summary);
    return summary;
}
