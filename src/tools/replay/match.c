#include "tools/replay/match.h"

#include "core/words.h"
#include "engine/columns.h"
#include "engine/record.h"

#include <math.h>
#include <stdlib.h>

/* A replay shows the position at each new turn, and after this many moves within one. */
enum { MOVES_BETWEEN_POSITIONS = 24 };

static void look_at_table(eh_match *match)
{
    eh_table *table = &match->table;
    const eh_game *game = table->cell->game;

    match->seat =
        table->context.error->status ? EH_OVER : game->mover(&table->context, table->state);
    if (match->seat != EH_OVER)
        match->count = game->actions(&table->context, table->state, table->actions);
    if (table->context.error->status)
        match->seat = EH_OVER;
}

bool eh_match_open(eh_match *match, const eh_cell *cell, uint64_t seed, uint64_t index,
                   eh_error *error)
{
    *match = (eh_match){.seed = seed, .index = index};
    if (!eh_table_open(&match->table, cell, cell->package->specialists, error))
        return false;
    match->table.notes.story = &match->story;
    match->streams = eh_table_start(&match->table, seed, index);
    look_at_table(match);
    return !error->status;
}

void eh_match_close(eh_match *match)
{
    eh_table_close(&match->table);
    eh_text_free(&match->story);
}

bool eh_match_restart(eh_match *match)
{
    const eh_cell *cell = match->table.cell;
    eh_error *error = match->table.ahead.error;

    *error = (eh_error){0};
    eh_match_close(match);
    if (!eh_match_open(match, cell, match->seed, match->index, error))
        match->seat = EH_OVER;
    return !error->status;
}

void eh_match_apply(eh_match *match, eh_action action)
{
    eh_table *table = &match->table;

    eh_text_clear(&match->story);
    if (!table->context.error->status)
        table->cell->game->apply(&table->context, table->state, action, &match->streams.chance);
    look_at_table(match);
}

const eh_player *eh_match_player(const eh_match *match, int seat)
{
    return &match->table.cell->lineup[match->table.seated[seat]];
}

const char *eh_match_role(const eh_match *match, int seat)
{
    const eh_game *game = match->table.cell->game;

    return game->role_count ? game->roles[match->table.roles[seat]] : NULL;
}

const char *eh_match_action_text(eh_pool *pool, eh_match *match, eh_action action)
{
    eh_text text = {0};

    match->table.cell->game->action_text(&match->table.context, match->table.state, action, &text);
    return eh_keep(pool, &text);
}

const char *eh_match_position(eh_pool *pool, eh_match *match, int viewer)
{
    eh_text text = {0};

    match->table.cell->game->position_text(&match->table.context, match->table.state, viewer,
                                           &text);
    return eh_keep(pool, &text);
}

eh_game_figures eh_match_figures(eh_pool *pool, eh_match *match)
{
    eh_table *table = &match->table;
    const eh_cell *cell = table->cell;
    eh_ending ending = {0};
    eh_game_figures figures = {0};

    if (table->context.error->status)
        return figures;

    eh_block block = eh_block_new(cell->figures.column_count, 1);

    block.seed = match->seed;
    block.first = match->index;
    block.count = 1;
    eh_block_seat(cell, &block);
    cell->game->outcome(&table->context, table->state, &ending.outcome);
    cell->game->scores(&table->context, table->state, ending.scores);
    ending.turns = cell->game->turns(&table->context, table->state);
    eh_record(table, cell->game, cell->players, &ending, &block, 0);
    EH_BEST(eh_columns)->derive(cell, &block);
    for (int column = 0; column < cell->figures.list.count; column++) {
        const eh_figure *figure = &cell->figures.list.at[column];
        int32_t value = *eh_column(&block, column);

        EH_PUSH(pool, figures,
                (eh_game_figure){figure->id,
                                 value == EH_ABSENT ? (double)NAN : (double)value / figure->unit});
    }
    free(block.values);
    return table->context.error->status ? (eh_game_figures){0} : figures;
}

eh_strings eh_match_events(eh_pool *pool, const eh_match *match)
{
    eh_strings lines = eh_split(pool, eh_text_string(&match->story), '\n');

    lines.count--; /* every line ends with a newline */
    return lines;
}

bool eh_match_is_secret(eh_match *match)
{
    eh_table *table = &match->table;

    return table->cell->game->secret && table->cell->game->secret(&table->context, table->state);
}

eh_replayed_move eh_match_move(eh_pool *pool, eh_match *match, int chosen)
{
    eh_table *table = &match->table;
    eh_replayed_move move = {.turn = table->cell->game->turns(&table->context, table->state) + 1,
                             .seat = match->seat + 1,
                             .options = match->count,
                             .secret = eh_match_is_secret(match)};

    eh_text_clear(&match->story);
    if (chosen == EH_AGENT_CHOOSES) {
        move.chosen = eh_table_decide(table, match->seat, match->count, &match->streams.choice);
    } else {
        move.chosen = table->actions[chosen];
        eh_rng_next(&match->streams.choice);
    }
    move.events = eh_match_events(pool, match);
    move.asides = move.events.count;
    move.action = eh_match_action_text(pool, match, move.chosen);
    eh_match_apply(match, move.chosen);

    eh_strings events = eh_match_events(pool, match);

    EH_EACH (event, events)
        EH_PUSH(pool, move.events, *event);
    return move;
}

static void add_moves(eh_pool *pool, eh_match *match, eh_replay *replay)
{
    eh_table *table = &match->table;

    for (int shown = -1, since = 0; match->seat != EH_OVER; since++) {
        int turn = table->cell->game->turns(&table->context, table->state);
        const char *position = NULL;

        if (turn != shown || (since >= MOVES_BETWEEN_POSITIONS && match->story.length)) {
            position = eh_match_position(pool, match, EH_SPECTATOR);
            shown = turn;
            since = 0;
        }
        EH_PUSH(pool, replay->moves, eh_match_move(pool, match, EH_AGENT_CHOOSES));
        replay->moves.at[replay->moves.count - 1].position = position;
    }
}

const eh_cell *eh_replay_cell(eh_plan *plan, eh_error *error)
{
    eh_recipe recipe;

    return eh_plan_recipe(plan, "random", &recipe, error)
               ? eh_cell_make(&plan->pool, &recipe, error)
               : NULL;
}

const eh_replay *eh_replay_game(eh_pool *pool, const eh_cell *cell, uint64_t seed, uint64_t index,
                                eh_error *error)
{
    eh_match match;
    eh_replay *replay = NULL;

    if (eh_match_open(&match, cell, seed, index, error)) {
        replay = EH_NEW(pool, eh_replay, 1);
        *replay =
            (eh_replay){cell->game->name, seed, index, .events = eh_match_events(pool, &match)};
        for (int seat = 0; seat < cell->players; seat++) {
            EH_PUSH(pool, replay->seats, eh_match_player(&match, seat)->text);
            if (cell->game->role_count)
                EH_PUSH(pool, replay->roles, eh_match_role(&match, seat));
        }
        add_moves(pool, &match, replay);
        if (!error->status)
            replay->position = eh_match_position(pool, &match, EH_SPECTATOR);
        replay->figures = eh_match_figures(pool, &match);
    }
    eh_match_close(&match);
    return replay;
}
