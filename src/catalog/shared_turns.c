#include "catalog/shared_turns.h"

#include "agents/agents.h"
#include "engine/table.h"

enum { SEED = 1, MOST_TURNS = 5, MOST_CHOICES = 400 };

/* The last turn does not count, since no reply follows it. */
static bool most_turns_are_shared(eh_table *table)
{
    const eh_cell *cell = table->cell;
    const eh_game *game = cell->game;
    eh_context *context = &table->context;
    eh_streams streams = eh_table_start(table, SEED, 0);
    unsigned deciders = 0;
    int turns = 0;
    int shared = 0;

    for (int choices = 0, last = 0; choices < MOST_CHOICES && turns < MOST_TURNS; choices++) {
        int seat = context->error->status ? EH_OVER : game->mover(context, table->state);
        int count = seat < 0 || seat >= cell->players
                        ? 0
                        : game->actions(context, table->state, table->actions);

        if (count < 1 || count > cell->shape.max_actions || context->error->status)
            break;

        int turn = game->turns(context, table->state);

        if (choices && turn != last) {
            turns++;
            shared += deciders == (1U << cell->players) - 1;
            deciders = 0;
        }
        last = turn;
        if (!game->secret || !game->secret(context, table->state))
            deciders |= 1U << seat;
        game->apply(context, table->state, table->actions[eh_rng_below(&streams.choice, count)],
                    &streams.chance);
    }
    return 2 * shared > turns;
}

bool eh_blocker_shares_turns(const eh_cell *cell)
{
    eh_cell plain = eh_with_random_players(cell);
    eh_error unused = {0}; /* play itself will report it, with its game */
    eh_table table;
    bool blocks = false;

    for (int entry = 0; entry < cell->players; entry++)
        blocks |= cell->lineup[entry].agent == &eh_blocker_agent;
    if (!blocks || cell->players == 1 || cell->package->specialists)
        return false;
    /* So that the answer is the game's, and the same in all cells that a study compares. */
    plain.repertoire = NULL;
    plain.split = (eh_stream_split){0};
    plain.fixed_roles = false;

    bool shared = eh_table_open(&table, &plain, NULL, &unused) && most_turns_are_shared(&table);

    eh_table_close(&table);
    return shared;
}
