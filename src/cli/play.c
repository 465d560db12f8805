/* People play a game in the terminal, against agents or each other. */
#include "cli/sitting.h"
#include "core/words.h"
#include "tools/replay/report.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

static void take_back(cli_sitting *game)
{
    if (eh_sitting_undo(&game->sitting, game->undone))
        eh_say(&game->page, EH_LINE,
               "Back to seat %d's %s. Luck repeats: the same moves bring the same cards and dice.",
               game->sitting.match.seat + 1,
               game->undone > 1 ? eh_format(&game->pool, "choice of %d ago", game->undone)
                                : "last choice");
}

/* False if the person left. */
static bool take_move(cli_sitting *game)
{
    eh_sitting *sitting = &game->sitting;
    int seat = sitting->match.seat;
    int chosen = 0;

    if (eh_sitting_asks(sitting))
        chosen = cli_ask(game);
    if (chosen == CLI_LEFT)
        return false;
    if (chosen == CLI_UNDO) {
        take_back(game);
        return true;
    }

    const eh_replayed_move *move = eh_sitting_move(sitting, chosen);

    if (eh_sitting_tells(sitting, move))
        eh_say(&game->page, EH_LINE, "Seat %d: %s%s", seat + 1, move->action,
               eh_is_person(&sitting->match, seat) && move->options == 1 ? " (the only move)" : "");
    eh_say_lines(&game->page, "    ", eh_text_string(&sitting->match.story));
    if (sitting->match.seat != seat)
        game->queued.count = 0;
    return true;
}

static bool play_to_the_end(cli_sitting *game, eh_strings seats)
{
    eh_match *match = &game->sitting.match;

    while (match->seat != EH_OVER) {
        if (!take_move(game)) {
            eh_say(&game->page, EH_LINE, "You left before the end of the game.");
            return false;
        }
    }

    eh_game_figures figures = eh_match_figures(&game->pool, match);

    if (!figures.at)
        return false;
    eh_say(&game->page, EH_HEADING, "The end");
    eh_say_lines(&game->page, "", eh_match_position(&game->pool, match, EH_MAX(0, game->viewer)));
    eh_report_ending(&game->page, figures, seats, match->table.cell->game->score_label);
    return true;
}

static void play_through(cli_sitting *game)
{
    eh_match *match = &game->sitting.match;
    const eh_cell *cell = match->table.cell;
    eh_strings seats = {0};

    eh_say(&game->page, EH_TITLE, "%s, seed %" PRIu64 ". Type help for help.", cell->game->title,
           match->seed);
    for (int seat = 0; seat < cell->players; seat++) {
        EH_PUSH(&game->pool, seats, eh_match_player(match, seat)->text);
        eh_say_seat(&game->page, seat, seats.at[seat], eh_match_role(match, seat));
    }
    eh_say_lines(&game->page, "    ", eh_text_string(&match->story));
    while (play_to_the_end(game, seats) && cli_offer_undo(game))
        take_back(game);
}

static bool run(cli_call *call)
{
    eh_plan *plan = call->plan;
    cli_sitting game = {.call = call, .viewer = -1};
    const eh_cell *cell = NULL;
    const eh_cell *advice = NULL;

    if (!eh_sitting_cells(plan, &cell, &advice, &call->error) ||
        !cli_train_for(call, (const eh_cell *[]){cell, advice}, 2))
        return false;
    if (!plan->agents.count && !cell->package->agent && cell->players > 1)
        eh_say(&game.page, EH_LINE, "%s",
               "blocker looks only a move or two ahead; --agents human,learner trains a rival.");
    /* A person does not want the same deal every evening. */
    if (isatty(STDIN_FILENO) && !eh_plan_has(plan, "seed"))
        plan->seed = (uint64_t)time(NULL);
    if (eh_sitting_open(&game.sitting, cell, advice, plan->seed, &call->error))
        play_through(&game);
    cli_flush(&game);
    eh_sitting_close(&game.sitting);
    eh_pool_free(&game.pool);
    return !call->error.status;
}

const cli_command cli_play = {
    .usage =
        {
            .name = "play",
            .operands = "GAME",
            .summary = "Play a game yourself, in the terminal.",
            .details =
                "Put `human` in any seats of the line-up; by default you take seat 1 against "
                "the game's own agent, or blockers. At a terminal and without --seed, each game "
                "gets a new seed. In the game, type help, rules, hint or undo.",
            .examples = "evenhand play dogs --agents human,blocker\n"
                        "evenhand play battlefield --agents greedy,human --set setup=random\n"
                        "evenhand play connect4 --agents human,human",
            .keys = "game agents players deck set roles seed deal-seed hold hint",
        },
    .run = run,
};
