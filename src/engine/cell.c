#include "engine/cell.h"

#include "engine/declared.h"

#include <stdlib.h>
#include <string.h>

static int choose_at_random(void *memory, const eh_decision *decision)
{
    (void)memory;
    return eh_scale(decision->word, decision->count);
}

const eh_agent eh_random_agent = {
    .name = "random",
    .summary = "Picks uniformly among the legal actions.",
    .choose = choose_at_random,
};

bool eh_cell_prepare(eh_pool *pool, eh_cell *cell, eh_error *error)
{
    const eh_game *game = cell->package->game;
    eh_setup setup = {
        game, cell->players, cell->settings, cell->deck.count, cell->deck.names, cell->deck.cells};
    void *rules = eh_pool_take(pool, 1, game->rules_size);
    bool *blanks = EH_NEW(pool, bool, cell->deck.count);

    if (game->role_count && game->role_count < cell->players)
        return EH_REFUSE(
            error, "%d players need a role each, but %s has only %d; play with fewer, or add roles",
            cell->players, game->name, game->role_count);
    cell->shape = (eh_shape){.blanks = blanks};
    if (!game->prepare(&setup, rules, &cell->shape, error)) {
        if (!error->status)
            eh_error_set(error, EH_FAILED, "%s: prepare failed without a message", game->name);
        return false;
    }
    if (!eh_check_shape(&cell->shape, error))
        return EH_AT(error, "%s: prepare", game->name);
    /* A game may have written the whole shape anew. */
    cell->shape.blanks = blanks;
    for (int card = 0; card < EH_MIN(cell->deck.count, EH_MAX_CARDS); card++)
        blanks[card] |= cell->shape.blank[card];
    cell->game = game;
    cell->rules = rules;
    eh_cell_lay_out(pool, cell);
    return true;
}

void eh_cell_lay_out(eh_pool *pool, eh_cell *cell)
{
    cell->figures = eh_figures_of(pool, cell);
    cell->all_random = true;
    cell->has_duds = false;
    for (int entry = 0; entry < cell->players; entry++) {
        cell->all_random &= cell->lineup[entry].agent == &eh_random_agent &&
                            !cell->lineup[entry].restrictions.count;
        cell->has_duds |= cell->lineup[entry].duds.count > 0;
    }
}

bool eh_cell_prepare_agents(eh_pool *pool, eh_cell *cell, eh_error *error)
{
    for (eh_player *player = cell->lineup; player < cell->lineup + cell->players; player++) {
        const eh_agent *agent = player->agent;
        eh_agent_setup setup = {cell->game,      &cell->shape, cell->players,
                                player->options, agent,        NULL};

        for (const eh_player *earlier = cell->lineup; earlier < player; earlier++)
            if (agent->prepare && strcmp(earlier->text, player->text) == 0)
                player->shared = earlier->shared;
        if (!agent->prepare || player->shared)
            continue;
        error->status = EH_OK;

        void *shared = agent->prepare(&setup, error);

        if (!shared && !error->status)
            eh_error_set(error, EH_FAILED, "prepare failed without a message");
        if (!shared)
            return EH_AT(error, "agent %s", player->text);
        eh_pool_defer(pool, agent->release ? agent->release : free, shared);
        player->shared = shared;
    }
    return true;
}

const char *eh_team_fault(const eh_cell *cell, const eh_outcome *outcome)
{
    int share = outcome->share[0];

    for (int seat = 1; seat < cell->players; seat++)
        if (outcome->share[seat] != share)
            return "its players do not win or lose together";
    if (outcome->tie || (share && share != EH_WIN))
        return "it ends in a tie";
    if (!share && !outcome->unfinished &&
        (outcome->loss < 0 || outcome->loss >= EH_MAX(1, cell->game->loss_count)))
        return "it is lost in a way that it does not declare";
    return NULL;
}

const char *eh_side_fault(const eh_cell *cell, const eh_outcome *outcome)
{
    if (outcome->side < 0 || outcome->side > cell->game->side_count)
        return "it is won by one that it does not declare";
    if (outcome->side && (outcome->tie || outcome->unfinished))
        return "one of them wins a game that is tied or unfinished";
    for (int seat = 0; seat < cell->players; seat++)
        if (outcome->share[seat] && !outcome->tie && !outcome->side)
            return "a seat wins without one; end the game with eh_outcome_side";
    return NULL;
}

static const int factorial[EH_MAX_PLAYERS + 1] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};

int eh_seating_period(const eh_cell *cell)
{
    return cell->fixed_seats ? 1 : factorial[cell->players];
}

void eh_seating_of(const eh_cell *cell, uint64_t index, int *entries)
{
    int players = cell->players;
    int permutation = (int)(index % (uint64_t)eh_seating_period(cell));
    int rank = permutation / players;
    int order[EH_MAX_PLAYERS] = {0, 1, 2, 3, 4, 5, 6, 7};

    /* The first entry stays put, and the others take their rank-th order, as in a dictionary. */
    for (int place = 1; place < players; place++) {
        int from = place + rank / factorial[players - 1 - place];
        int entry = order[from];

        rank %= factorial[players - 1 - place];
        for (; from > place; from--)
            order[from] = order[from - 1];
        order[place] = entry;
    }
    for (int seat = 0; seat < players; seat++)
        entries[seat] = order[(seat + permutation) % players];
}

eh_cell eh_with_random_players(const eh_cell *cell)
{
    eh_cell random = *cell;

    for (int entry = 0; entry < cell->players; entry++)
        random.lineup[entry] =
            (eh_player){.agent = &eh_random_agent, .role = cell->lineup[entry].role};
    return random;
}
