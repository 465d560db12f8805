#include "engine/table.h"

#include "engine/referee.h"
#include "engine/role_rotation.h"

#include <stdlib.h>
#include <string.h>

static const eh_agent *best_agent(const eh_agent *general, const eh_agent *const *specialists)
{
    for (; specialists && *specialists; specialists++)
        if (strcmp((*specialists)->name, general->name) == 0)
            return *specialists;
    return general;
}

static bool open_agent(const eh_cell *cell, const eh_player *player, const eh_agent *agent,
                       void **memory, eh_error *error)
{
    eh_agent_setup setup = {cell->game,      &cell->shape, cell->players,
                            player->options, agent,        player->shared};

    return !agent->open || (*memory = agent->open(&setup, error)) ||
           EH_AT(error, "agent %s", player->text);
}

static void close_agent(const eh_agent *agent, void *memory)
{
    if (memory && agent->close)
        agent->close(memory);
    else
        free(memory);
}

bool eh_table_open(eh_table *table, const eh_cell *cell, const eh_agent *const *specialists,
                   eh_error *error)
{
    eh_pool *pool = &table->pool;

    *table = (eh_table){.cell = cell};
    table->state = eh_pool_take(pool, 1, cell->shape.state_size);
    table->actions = EH_NEW(pool, eh_action, cell->shape.max_actions);
    table->duds = EH_NEW(pool, uint8_t, cell->deck.count);
    table->notes.cards = EH_NEW(pool, eh_card_notes, cell->deck.count);
    table->notes.metrics = EH_NEW(pool, int64_t, cell->game->metric_count);
    table->notes.squares = EH_NEW(pool, int32_t, EH_MAX_MAPS);
    table->notes.spaces = EH_NEW(pool, int32_t, cell->figures.space_count);
    table->ahead = (eh_context){
        .rules = cell->rules, .players = cell->players, .duds = table->duds, .error = error};
    table->ahead.roles = table->roles;
    table->ahead.observed = cell->observed;
    if (cell->game->open && !(table->ahead.local = cell->game->open(cell->rules, error)))
        return false;
    table->context = table->ahead;
    table->context.notes = &table->notes;

    table->referee = cell->repertoire ? eh_referee_new(table) : NULL;
    for (int entry = 0; entry < cell->players; entry++) {
        const eh_player *player = &cell->lineup[entry];
        const eh_agent *agent = table->agents[entry] = best_agent(player->agent, specialists);

        if (!open_agent(cell, player, agent, &table->memories[entry], error) ||
            (agent != player->agent && player->restrictions.count &&
             !open_agent(cell, player, player->agent, &table->spares[entry], error)))
            return false;
    }
    return true;
}

void eh_table_close(eh_table *table)
{
    for (int entry = 0; entry < EH_MAX_PLAYERS; entry++) {
        close_agent(table->agents[entry], table->memories[entry]);
        if (table->spares[entry])
            close_agent(table->cell->lineup[entry].agent, table->spares[entry]);
    }
    if (table->ahead.local)
        table->cell->game->close(table->ahead.local);
    eh_pool_free(&table->pool);
}

void eh_table_seat(eh_table *table)
{
    const eh_cell *cell = table->cell;

    if (table->referee)
        eh_referee_forget(table->referee);
    if (cell->has_duds)
        memset(table->duds, 0, (size_t)cell->deck.count);
    for (int seat = 0; seat < cell->players; seat++) {
        int entry = table->seated[seat];

        EH_EACH (card, cell->lineup[entry].duds)
            table->duds[*card] |= (uint8_t)(1U << seat);
        if (table->agents[entry]->forget)
            table->agents[entry]->forget(table->memories[entry]);
    }
}

eh_streams eh_table_start(eh_table *table, uint64_t seed, uint64_t index)
{
    const eh_game *game = table->cell->game;
    eh_streams streams = eh_split_streams(&table->cell->split, seed, index);

    table->index = index;
    eh_seating_of(table->cell, index, table->seated);
    if (game->role_count)
        eh_roles_of_game(table->cell, seed, index, table->roles);
    eh_table_seat(table);
    eh_table_clear_notes(table, game);
    game->start(&table->context, table->state, &streams.chance);
    return streams;
}

/* A position among the `count` actions, which are fewer than the legal ones if `narrowed`. */
static inline int ask(eh_table *table, int seat, const eh_action *actions, int count, uint32_t word,
                      bool narrowed)
{
    int entry = table->seated[seat];
    const eh_player *player = &table->cell->lineup[entry];

    if (player->noise && eh_slips(player->noise, word))
        return eh_scale(word, count);

    eh_decision decision = {table->cell->game, &table->ahead, seat, actions, count, word, table};
    int chosen = table->agents[entry]->choose(table->memories[entry], &decision);

    if (chosen >= 0 && chosen < count)
        return chosen;
    if (narrowed && table->spares[entry])
        return player->agent->choose(table->spares[entry], &decision);
    if (narrowed)
        return eh_scale(word, count);
    if (!table->context.error->status)
        eh_error_set(table->context.error, EH_FAILED, "agent %s chose action %d of only %d",
                     player->text, chosen, count);
    return 0;
}

/* A choice takes its word even if a restriction settles it, so that later ones get theirs. */
static eh_action decide_with_referee(eh_table *table, int seat, int count, eh_rng *choice)
{
    uint32_t word = count > 1 ? eh_rng_next(choice) : 0;
    int allowed = count;
    const eh_action *actions = eh_referee_offer(table->referee, seat, &allowed);
    int chosen = allowed > 1 && !table->context.error->status
                     ? ask(table, seat, actions, allowed, word, allowed < count)
                     : 0;

    eh_referee_pick(table->referee, chosen);
    return actions[chosen];
}

eh_action eh_table_decide(eh_table *table, int seat, int count, eh_rng *choice)
{
    if (table->referee)
        return decide_with_referee(table, seat, count, choice);
    if (count == 1)
        return table->actions[0];
    return table->actions[ask(table, seat, table->actions, count, eh_rng_next(choice), false)];
}

void eh_sample(const eh_decision *decision, void *state, eh_rng *rng)
{
    memcpy(state, decision->table->state, decision->table->cell->shape.state_size);
    if (decision->game->resample)
        decision->game->resample(decision->context, state, decision->seat, rng);
}

void eh_view(const eh_decision *decision, eh_text *text)
{
    decision->game->position_text(decision->context, decision->table->state, decision->seat, text);
}

bool eh_stopping(const eh_decision *decision)
{
    return eh_table_stopping(decision->table);
}
