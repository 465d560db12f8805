/* Who plays in an audit, and the tables that most topics read. */
#include "analysis/lineup.h"
#include "analysis/roles.h"
#include "core/words.h"
#include "engine/watch.h"
#include "studies/audit/budget.h"
#include "studies/audit/gauge.h"

#include <string.h>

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

eh_strength *eh_audit_add_strength(eh_audit *audit, const char *agent, eh_error *error)
{
    eh_recipe recipe = audit->study->recipe;

    recipe.agents = (eh_strings){&agent, 1, 1};

    const eh_cell *cell = eh_cell_make(audit->pool, &recipe, error);

    if (!cell)
        return NULL;

    const eh_player *player = &cell->lineup[0];
    int found = eh_find(EH_NAMES(audit->strengths.at, audit->strengths.count), player->text);

    if (found >= 0)
        return &audit->strengths.at[found];
    audit->players = cell->players;
    audit->strengths.at[audit->strengths.count] = (eh_strength){.agent = player->text,
                                                                .label = player->text,
                                                                .random = cell->all_random,
                                                                .searches = eh_searches(player),
                                                                .noisy = player->noise > 0,
                                                                .learns = player->learns};
    return &audit->strengths.at[audit->strengths.count++];
}

/* Until they are measured, the last that does not search is taken for the main agent. */
static bool read_strengths(eh_audit *audit, eh_error *error)
{
    const eh_plan *plan = audit->study->plan;
    eh_strings agents =
        plan->agents.count ? plan->agents : eh_split(audit->pool, audit->effort->agents, ',');

    if (agents.count > EH_MOST_NAMED_STRENGTHS)
        return EH_REFUSE(error, "%s: that is %d agents, and the limit is %d; name fewer",
                         plan->agents_place, agents.count, EH_MOST_NAMED_STRENGTHS);
    audit->strengths.at = EH_NEW(audit->pool, eh_strength, EH_MOST_STRENGTHS);
    for (int i = 0; i < agents.count; i++) {
        const eh_strength *strength = eh_audit_add_strength(audit, agents.at[i], error);

        if (!strength)
            return false;
        if (audit->strengths.count == i)
            return EH_REFUSE(error, "%s: %.200s is there twice; name each strength of play once",
                             plan->agents_place, strength->agent);
        if (!audit->judge || audit->judge->random || !strength->searches)
            audit->judge = strength;
    }
    EH_EACH (strength, audit->strengths)
        strength->one_count = strength->searches && strength != audit->judge;
    return true;
}

eh_trial *eh_audit_table(eh_audit *audit, int players, const eh_strength *strength, eh_error *error)
{
    eh_recipe recipe = eh_audit_recipe(audit, players, strength->agent, strength->agent);
    bool usual = players == audit->players;
    int place = 0;

    EH_EACH (table, audit->tables) {
        int count = (*table)->cell->players;

        if (count == players && (*table)->strength == strength)
            return *table;
        place += count < players || (count == players && (*table)->strength < strength);
    }
    recipe.watched = true;
    recipe.followed = usual;
    if (usual)
        recipe.wanted = audit->study->recipe.wanted;

    const eh_cell *cell = eh_cell_make(audit->pool, &recipe, error);

    if (!cell)
        return NULL;

    eh_trial *table = eh_audit_trial(audit, cell, strength,
                                     usual              ? 1
                                     : strength->random ? 0.25
                                                        : 0.5);

    eh_gauges_ask(audit->pool, table);
    EH_PUSH(audit->pool, audit->tables, table);
    for (int i = audit->tables.count - 1; i > place; i--)
        audit->tables.at[i] = audit->tables.at[i - 1];
    return audit->tables.at[place] = table;
}

eh_trial *eh_audit_match(eh_audit *audit, const eh_strength *strength, const char *lone,
                         const eh_strength *field, eh_error *error)
{
    eh_recipe recipe = eh_audit_recipe(audit, audit->players, lone, field->agent);

    EH_EACH (match, audit->matches)
        if (strcmp((*match)->name, recipe.name) == 0)
            return *match;

    const eh_cell *cell = eh_cell_make(audit->pool, &recipe, error);

    if (!cell)
        return NULL;

    eh_trial *match = eh_audit_trial(audit, cell, strength, 0.5);

    match->field = field;
    match->enough /= 4;
    EH_PUSH(audit->pool, audit->matches, match);
    return match;
}

bool eh_audit_appoint(eh_audit *audit, const eh_strength *judge, eh_error *error)
{
    audit->judge = judge;
    audit->main = eh_audit_table(audit, audit->players, judge, error);
    if (audit->main)
        audit->study->subject = audit->main->cell;
    return audit->main;
}

static bool lay_tables_for(eh_audit *audit, int players, eh_error *error)
{
    EH_EACH (strength, audit->strengths)
        if ((players == audit->players || !strength->one_count) &&
            !eh_audit_table(audit, players, strength, error))
            return false;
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
    return eh_audit_appoint(audit, audit->judge, error);
}

eh_counts eh_audit_counts(const eh_audit *audit)
{
    eh_counts counts = {0};

    for (int step = 0; step < 2 * EH_MAX_PLAYERS; step++) {
        int players = audit->players + (step % 2 ? (step + 1) / 2 : -step / 2);
        bool laid = false;

        EH_EACH (table, audit->tables)
            laid |= (*table)->cell->players == players;
        if (laid)
            EH_PUSH(audit->pool, counts, players);
    }
    return counts;
}

bool eh_trial_play(eh_audit *audit, eh_trial *trial, double games, eh_error *error)
{
    trial->job->goal = EH_MAX(trial->job->totals.games, eh_whole_rotations(trial->cell, games));
    return audit->study->interrupted || eh_study_play(audit->study, &trial->job, 1, error);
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

eh_estimate eh_lone_share(const eh_trial *trial)
{
    return eh_trial_figure(trial, trial->cell->figures.agent_shares);
}

eh_estimate eh_lone_edge(const eh_trial *trial)
{
    eh_term shares[EH_MAX_PLAYERS];

    for (int entry = 0; entry < trial->cell->players; entry++)
        shares[entry] = (eh_term){trial->index, trial->cell->figures.agent_shares + entry};
    return eh_above_average(trial->job, shares, trial->cell->players, 0).difference;
}

eh_estimate eh_gain_on_main(const eh_audit *audit, const eh_trial *trial)
{
    return eh_audit_one_side(audit, audit->players)
               ? eh_gap_between(eh_lone_share(trial), eh_lone_share(audit->main))
               : eh_lone_edge(trial);
}

bool eh_has_choices(const eh_trial *table)
{
    return !eh_trial_judged(table) ||
           eh_trial_figure(table, table->cell->figures.flow + EH_FLOW_CHOICES).mean > 0;
}

bool eh_table_tells(const eh_trial *table)
{
    return !table->strength->random || !eh_has_choices(table);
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
