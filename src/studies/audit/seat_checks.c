/* The games that rule out the players before a seat is blamed. */
#include "engine/table.h"
#include "learn/training.h"
#include "studies/audit/budget.h"
#include "studies/audit/cost.h"
#include "studies/audit/forcing.h"
#include "studies/audit/standings.h"

#include <math.h>

enum {
    MOST_OPENINGS = 64,
    RARE_OPENING = 20, /* is on offer in one game of so many */
    ECHO_GAMES = 2,    /* times those that tell */
    ORDER_GAMES = 24,
    ORDER_MOVES = 2000,
};

/* Of the seconds that are left: for one check, and of that for the race between openings. */
static const double check_part = 0.7;
static const double race_part = 0.6;

/* The seat with the first real choice that the others see, or -1. */
static int first_mover(eh_table *table, uint64_t index)
{
    const eh_game *game = table->cell->game;
    eh_context *context = &table->context;
    eh_streams streams = eh_table_start(table, 1, index);

    for (int move = 0; move < ORDER_MOVES && !context->error->status; move++) {
        int seat = game->mover(context, table->state);
        int count = seat == EH_OVER ? 0 : game->actions(context, table->state, table->actions);

        if (count < 1 || context->error->status)
            break;
        if (count > 1 && !(game->secret && game->secret(context, table->state)))
            return seat;
        game->apply(context, table->state, table->actions[eh_rng_below(&streams.choice, count)],
                    &streams.chance);
    }
    return -1;
}

/* -1 where all choose at once, or where chance says who starts. */
static int usual_starter(const eh_cell *cell)
{
    int games[EH_MAX_PLAYERS] = {0};
    eh_error error = {0};
    eh_cell plain = eh_with_random_players(cell);
    eh_table table;
    int found = -1;

    eh_table_open(&table, &plain, NULL, &error);
    for (int game = 0; game < ORDER_GAMES && !error.status; game++) {
        int seat = first_mover(&table, (uint64_t)game);

        if (seat >= 0 && ++games[seat] > ORDER_GAMES * 4 / 5)
            found = seat;
    }
    eh_table_close(&table);
    return found;
}

static bool borrow(eh_audit *audit, eh_seat_check *check, double seconds, eh_error *error)
{
    const eh_trial *table = check->table;
    const char *agent = table->strength->agent;
    eh_recipe recipe = eh_audit_recipe(audit, table->cell->players, agent, agent);
    double games = fmin((double)table->job->totals.games, seconds / eh_trial_cost(audit, table));
    eh_learner *learner = EH_NEW(audit->pool, eh_learner, 1);

    check->asked_borrowed = true;
    check->starter = usual_starter(table->cell);
    if (games < EH_FEWEST_GAMES)
        return true;
    recipe.name = eh_format(audit->pool, "%s, in each other's seats", recipe.name);

    eh_cell *cell = eh_cell_make(audit->pool, &recipe, error);

    if (!cell)
        return false;
    *learner = *eh_learner_of(cell->lineup);
    learner->borrows = true;
    for (int entry = 0; entry < cell->players; entry++)
        cell->lineup[entry].shared = learner;
    cell->flags = NULL;

    eh_trial *trial = eh_audit_trial(audit, cell, table->strength, 0);

    trial->job->seed++;
    if (!eh_trial_play(audit, trial, games, error))
        return false;
    check->borrowed = eh_trial_has_winners(trial) ? trial : NULL;
    return true;
}

/* Random players have no habits, and enough of their games show most rules that favour a seat. */
static bool listen_for_echo(eh_audit *audit, eh_seat_check *check, double seconds, eh_error *error)
{
    check->asked_echo = true;
    EH_EACH (table, audit->tables) {
        double played = (double)(*table)->job->totals.games;
        double games = fmin(ECHO_GAMES * audit->effort->telling,
                            played + seconds / eh_trial_cost(audit, *table));

        if ((*table)->strength->random && (*table)->cell->players == check->table->cell->players)
            return eh_trial_play(audit, *table, games, error);
    }
    return true;
}

/* That seat's, those that are most often on offer first. */
static void list_openings(eh_pool *pool, const eh_repertoire *known, int seat, eh_strings *patterns,
                          eh_strings *names)
{
    for (int games = known->games; games && games * RARE_OPENING >= known->games; games--) {
        EH_EACH (option, known->options) {
            if (option->openings[seat] == games && patterns->count < MOST_OPENINGS) {
                EH_PUSH(pool, *patterns, option->pattern);
                EH_PUSH(pool, *names, option->phrase.name);
            }
        }
    }
}

static bool try_openings(eh_audit *audit, const eh_seating *at, double seconds, eh_error *error)
{
    eh_seat_check *check = at->check;
    eh_forcing forcing = {at->table, eh_repertoire_of(audit->pool, at->table->cell, error),
                          at->table->strength->agent, .kind = EH_OPENING};
    eh_strings patterns = {0};
    eh_strings names = {0};
    eh_trial *opened = NULL;
    int best = -1;

    check->asked_openings = true;
    if (!forcing.known)
        return false;
    for (int seat = 1; seat < at->count; seat++)
        if (at->tests[seat].difference.mean < at->tests[forcing.seat].difference.mean)
            forcing.seat = seat;
    list_openings(audit->pool, forcing.known, forcing.seat, &patterns, &names);
    if (patterns.count > 1 && !eh_race_forcings(audit, forcing, patterns, race_part * seconds,
                                                &best, &check->openings, error))
        return false;
    if (best < 0)
        return true;
    forcing.pattern = patterns.at[best];
    check->seat = forcing.seat;
    check->opening = names.at[best];

    bool sound = eh_try_forcing(audit, forcing, (double)at->table->job->totals.games,
                                (1 - race_part) * seconds, &opened, error);

    check->opened = opened;
    return sound;
}

/* Every doubtful learner comes first, and then the worst finding whose openings are untried. */
static const eh_seating *next_to_check(eh_audit *audit, eh_seat_checks *checks)
{
    eh_seatings all = eh_seatings_of(audit, checks);
    eh_counts counts = eh_audit_counts(audit);
    const eh_seating *next = NULL;

    EH_EACH (at, all)
        if (at->unconfirmed && !at->check->asked_echo && (!next || at->table == audit->main))
            next = at;
    if (next)
        return next;
    EH_EACH (players, counts) {
        const eh_seating *lead = eh_leading_seating(audit, all, *players);

        if (lead && lead->severity > (next ? next->severity : EH_INFO) &&
            !lead->table->strength->random && !lead->check->asked_openings)
            next = lead;
    }
    return next;
}

bool eh_check_seats(eh_audit *audit, void *checks, double seconds, eh_error *error)
{
    double reserve = eh_audit_left(audit) - seconds;
    const eh_seating *next = NULL;

    while (!audit->study->interrupted && (next = next_to_check(audit, checks))) {
        double allowed = check_part * (eh_audit_left(audit) - reserve);

        bool sound = !next->unconfirmed ? try_openings(audit, next, allowed, error)
                     : next->check->asked_borrowed
                         ? listen_for_echo(audit, next->check, allowed, error)
                         : borrow(audit, next->check, allowed, error);

        if (!sound)
            return false;
    }
    return true;
}
