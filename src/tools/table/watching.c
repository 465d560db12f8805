#include "tools/table/watching.h"

#include "tools/table/steps.h"

bool eh_watching_open(eh_watching *game, const eh_cell *cell, uint64_t seed, uint64_t index,
                      eh_error *error)
{
    *game = (eh_watching){.viewer = EH_SPECTATOR};
    game->replay = eh_replay_game(&game->pool, cell, seed, index, &game->failure);
    if (!game->replay || !eh_match_open(&game->match, cell, seed, index, &game->error)) {
        *error = game->replay ? game->error : game->failure;
        return false;
    }
    game->opening = eh_match_opening(&game->pool, &game->match);
    return true;
}

void eh_watching_close(eh_watching *game)
{
    eh_match_close(&game->match);
    eh_pool_free(&game->pool);
}

/* The move that failed leads to no position, so the one before it stands in. */
static void go_to_the_move(eh_watching *game)
{
    eh_replayed_moves moves = game->replay->moves;
    int goal = EH_MIN(game->wanted, EH_MAX(0, moves.count - (game->failure.status != EH_OK)));

    if (goal < game->made || game->error.status) {
        eh_match_restart(&game->match);
        game->made = 0;
    }
    for (; game->made < goal; game->made++)
        eh_match_apply(&game->match, moves.at[game->made].chosen);
}

/* As in eh_table_step.pick. */
static int next_pick(const eh_watching *game, const eh_scene *scene)
{
    for (int i = 0; scene && game->made < game->replay->moves.count && i < scene->options.count;
         i++)
        if (scene->options.at[i].action == game->replay->moves.at[game->made].chosen)
            return i + 1;
    return 0;
}

eh_table_step eh_watching_step(eh_pool *pool, eh_watching *game)
{
    eh_replayed_moves moves = game->replay->moves;

    go_to_the_move(game);

    eh_table_step step = eh_match_step(pool, &game->match, game->viewer);

    step.opening = game->opening;
    step.moves = game->wanted;
    step.pick = next_pick(game, step.scene);
    step.kept = game->logged ? moves.count : 0;
    for (int i = step.kept; i < moves.count; i++) {
        bool inside = game->viewer == EH_SPECTATOR || game->viewer == moves.at[i].seat - 1;

        EH_PUSH(pool, step.log,
                eh_log_entry_of(&moves.at[i], inside || !moves.at[i].secret, inside));
    }
    if (game->failure.status)
        step.error = game->failure.message;
    game->opening = NULL;
    game->logged = true;
    return step;
}

bool eh_watching_obey(eh_watching *game, const char *line)
{
    int numbers[] = {game->replay->moves.count, game->match.table.cell->players};

    if (!eh_is_order(line, "show", numbers, 2))
        return false;
    game->logged &= game->viewer == numbers[1] - 1;
    game->wanted = numbers[0];
    game->viewer = numbers[1] - 1;
    return true;
}
