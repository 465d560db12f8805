#include "tools/table/playing.h"

#include "platform/clock.h"
#include "tools/table/steps.h"

static const double glimpse_seconds = 0.3;

bool eh_playing_open(eh_playing *game, const eh_cell *cell, const eh_cell *advice, uint64_t seed,
                     eh_error *error)
{
    eh_match *match = &game->sitting.match;

    *game = (eh_playing){.viewer = EH_SPECTATOR};
    if (!eh_sitting_open(&game->sitting, cell, advice, seed, &game->failure)) {
        *error = game->failure;
        return false;
    }
    game->opening = eh_match_opening(&game->sitting.pool, match);
    for (int seat = cell->players; seat--;)
        game->viewer = eh_is_person(match, seat) ? seat : game->viewer;
    return true;
}

void eh_playing_close(eh_playing *game)
{
    eh_sitting_close(&game->sitting);
}

/* Not before a secret choice, since even to be asked can give a card away. */
static bool is_time_for_a_glimpse(eh_playing *game)
{
    eh_match *match = &game->sitting.match;

    return match->count > 1 && !eh_match_is_secret(match) && eh_now() >= game->next_glimpse;
}

/* True if it stopped for a glimpse. */
static bool play_on(eh_playing *game)
{
    eh_sitting *sitting = &game->sitting;

    while (!game->failure.status && sitting->match.seat != EH_OVER && !eh_sitting_asks(sitting)) {
        if (is_time_for_a_glimpse(game))
            return true;
        eh_sitting_move(sitting, EH_AGENT_CHOOSES);
    }
    return false;
}

eh_table_step eh_playing_step(eh_pool *pool, eh_playing *game)
{
    eh_sitting *sitting = &game->sitting;
    bool busy = play_on(game);

    if (eh_sitting_asks(sitting))
        game->viewer = sitting->match.seat;

    eh_table_step step = eh_match_step(pool, &sitting->match, game->viewer);

    step.opening = game->opening;
    step.kept = game->logged;
    step.moves = sitting->moves.count;
    step.pick = game->hint;
    step.choices = sitting->choices.count;
    step.busy = busy && !step.error;
    for (; game->logged < sitting->moves.count; game->logged++) {
        const eh_replayed_move *move = &sitting->moves.at[game->logged];

        EH_PUSH(pool, step.log, eh_log_entry_of(move, eh_sitting_tells(sitting, move), false));
    }
    game->opening = NULL;
    game->next_glimpse = step.busy ? eh_now() + glimpse_seconds : 0;
    return step;
}

bool eh_playing_obey(eh_playing *game, const char *line)
{
    eh_sitting *sitting = &game->sitting;
    bool asks = !game->failure.status && eh_sitting_asks(sitting);
    int option = sitting->match.count - 1;

    game->hint = 0;
    if (asks && eh_is_order(line, "move", &option, 1)) {
        eh_sitting_move(sitting, option);
    } else if (asks && eh_is_order(line, "hint", NULL, 0)) {
        game->hint = eh_sitting_hint(sitting) + 1;
    } else if (sitting->choices.count && eh_is_order(line, "undo", NULL, 0)) {
        eh_sitting_undo(sitting, 1);
        game->logged = sitting->moves.count;
    } else {
        return false;
    }
    return true;
}
