/* Who plays in an audit, and the tables that most topics read. */
#include "analysis/lineup.h"
#include "analysis/roles.h"
#include "core/words.h"
#include "studies/audit/budget.h"

#include <string.h>

enum { MOST_STRENGTHS = 6 };

eh_recipe eh_audit_recipe(eh_audit *audit, int players, const char *lone, const char *field)
{
    eh_pool *pool = audit->pool;
    eh_recipe recipe = audit->study->recipe;
    bool alike = strcmp(lone, field) == 0;

    recipe.wanted = recipe.agents = (eh_strings){0};
    for (int entry = 0; entry < (alike ? 1 : players); entry++)
        EH_PUSH(pool, recipe.agents, entry ? field : lone);
    recipe.changes = (eh_changes){0};
    EH_EACH (change, audit->study->recipe.changes)
        if (!eh_same_name(change->key, "players"))
            EH_PUSH(pool, recipe.changes, *change);
    if (alike && players != recipe.package->game->usual_players)
        EH_PUSH(pool, recipe.changes, (eh_change){"players", eh_format(pool, "%d", players), ""});
    recipe.name = alike ? eh_format(pool, "agents=%s,players=%d", lone, players)
                        : eh_format(pool, "%s vs %s", lone, field);
    return recipe;
}

eh_trial *eh_audit_trial(eh_audit *audit, const eh_cell *cell, const eh_strength *strength,
                         double weight)
{
    eh_trial *trial = EH_NEW(audit->pool, eh_trial, 1);

    *trial = (eh_trial){.name = cell->name,
                        .job = eh_study_job(audit->study),
                        .cell = cell,
                        .strength = strength,
                        .weight = weight,
                        .enough = audit->effort->enough};
    trial->index = eh_job_add(audit->pool, trial->job, cell);
    EH_PUSH(audit->pool, audit->trials, trial);
    return trial;
}

static bool add_strength(eh_audit *audit, const char *agent, eh_error *error)
{
    eh_recipe recipe = audit->study->recipe;

    recipe.agents = (eh_strings){&agent, 1, 1};

    const eh_cell *cell = eh_cell_make(audit->pool, &recipe, error);

    if (!cell)
        return false;

    const eh_player *player = &cell->lineup[0];

    if (eh_find(EH_NAMES(audit->strengths.at, audit->strengths.count), player->text) >= 0)
        return EH_REFUSE(error, "%s: %.200s is there twice; name each strength of play once",
                         recipe.agents_place, player->text);
    audit->players = cell->players;
    EH_PUSH(audit->pool, audit->strengths,
            (eh_strength){player->text, cell->all_random, eh_searches(player), player->noise > 0,
                          player->learns});
    return true;
}

static bool read_strengths(eh_audit *audit, eh_error *error)
{
    const eh_plan *plan = audit->study->plan;
    eh_strings agents =
        plan->agents.count ? plan->agents : eh_split(audit->pool, audit->effort->agents, ',');

    if (agents.count > MOST_STRENGTHS)
        return EH_REFUSE(error, "%s: that is %d agents, and the limit is %d; name fewer",
                         plan->agents_place, agents.count, MOST_STRENGTHS);
    EH_EACH (agent, agents)
        if (!add_strength(audit, *agent, error))
            return false;
    EH_EACH (strength, audit->strengths)
        if (!audit->judge || audit->judge->random || !strength->searches)
            audit->judge = strength;
    return true;
}

static bool lay_table(eh_audit *audit, int players, const eh_strength *strength, bool anchor,
                      eh_error *error)
{
    eh_recipe recipe = eh_audit_recipe(audit, players, strength->agent, strength->agent);
    bool usual = players == audit->players;

    bool main = usual && strength == audit->judge;

    recipe.watched = true;
    if (main)
        recipe.wanted = audit->study->recipe.wanted;

    const eh_cell *cell = eh_cell_make(audit->pool, &recipe, error);

    if (!cell)
        return false;

    double weight = strength->searches ? 4 : strength->random ? 0.25 : usual ? 2 : 1;
    eh_trial *table = eh_audit_trial(audit, cell, strength, weight);

    if (anchor && players > 1)
        table->first_call = eh_games_for_seats(audit, players);
    if (main)
        audit->main = table;
    EH_PUSH(audit->pool, audit->tables, table);
    return true;
}

/* The weakest agent that thinks is the anchor: it is cheap, so its seats are always known well.
 * A search is too slow for any count but the usual one. */
static bool lay_tables_for(eh_audit *audit, int players, eh_error *error)
{
    bool anchored = false;

    EH_EACH (strength, audit->strengths) {
        if (strength->searches && strength != audit->judge && players != audit->players)
            continue;
        if (!lay_table(audit, players, strength, !anchored && !strength->random, error))
            return false;
        anchored |= !strength->random;
    }
    return true;
}

bool eh_audit_lay_tables(eh_audit *audit, eh_error *error)
{
    const eh_game *game = audit->study->recipe.package->game;
    bool given = false;

    if (!read_strengths(audit, error))
        return false;
    EH_EACH (change, audit->study->recipe.changes)
        given |= eh_same_name(change->key, "players");
    for (int players = game->min_players; players <= game->max_players; players++) {
        eh_error unfit = {0};

        if (players == audit->players) {
            if (!lay_tables_for(audit, players, error))
                return false;
        } else if (!given && !lay_tables_for(audit, players, &unfit)) {
            EH_PUSH(audit->pool, audit->gaps,
                    eh_format(audit->pool, "These rules do not allow a player count of %d (%s).",
                              players, unfit.message));
        }
    }
    return true;
}

bool eh_trial_judged(const eh_trial *trial)
{
    return trial->job->totals.games >= EH_FEWEST_GAMES;
}

bool eh_trial_has_winners(const eh_trial *trial)
{
    return eh_trial_judged(trial) && !eh_mostly_unfinished(trial->job, trial->index);
}

eh_estimate eh_trial_figure(const eh_trial *trial, int column)
{
    return eh_term_estimate(trial->job, (eh_term){trial->index, column});
}

double eh_trial_fair_share(const eh_trial *trial)
{
    return eh_fair_share(trial->job, trial->index);
}

eh_trials eh_audit_tables(const eh_audit *audit, int players)
{
    eh_trials tables = {0};

    EH_EACH (table, audit->tables)
        if (eh_trial_judged(*table) && (!players || (*table)->cell->players == players))
            EH_PUSH(audit->pool, tables, *table);
    return tables;
}

bool eh_audit_one_side(const eh_audit *audit, int players)
{
    eh_trials tables = eh_audit_tables(audit, players);
    bool won = false;

    if (audit->study->recipe.package->game->cooperative)
        return true;

    EH_EACH (each, tables) {
        const eh_trial *table = *each;
        const eh_figures *at = &table->cell->figures;
        eh_term first = {table->index, at->seat_shares};

        for (int seat = 1; seat < players; seat++) {
            eh_term other = {table->index, at->seat_shares + seat};

            if (eh_contrast_se(table->job, (eh_term[]){first, other}, (double[]){1, -1}, 2) != 0 ||
                eh_term_moments(table->job, first)->sum != eh_term_moments(table->job, other)->sum)
                return false;
        }
        /* Rivals who always tie are equal too. */
        won |=
            eh_trial_figure(table, at->tie).mean + eh_trial_figure(table, at->unfinished).mean < 1;
    }
    return players == 1 || won;
}
