/* People play a game in the terminal, against agents or each other. */
#include "cli/sitting.h"
#include "core/words.h"
#include "tools/replay/report.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

/* The loop below asks the person, so the engine never calls this one. */
static const eh_agent human = {.name = "human", .summary = "A person at the terminal."};

/* No position is kept: the game is dealt again and its moves are made again, which suits any game.
 */
static void take_back(cli_sitting *game)
{
    eh_match *match = &game->match;
    const eh_cell *cell = match->table.cell;
    uint64_t seed = match->seed;

    game->choices.count -= game->undone;

    cli_bookmark mark = game->choices.at[game->choices.count];

    game->history.count = mark.moves;
    eh_match_close(match);
    if (!eh_match_open(match, cell, seed, 0, &game->call->error)) {
        match->seat = EH_OVER;
        return;
    }
    EH_EACH (action, game->history)
        eh_match_apply(match, *action);
    match->streams.choice = mark.choice;
    eh_say(&game->page, EH_LINE,
           "Back to seat %d's %s. Luck repeats: the same moves bring the same cards and dice.",
           match->seat + 1,
           game->undone > 1 ? eh_format(&game->pool, "choice of %d ago", game->undone)
                            : "last choice");
}

/* False if the person left. */
static bool take_move(cli_sitting *game)
{
    eh_match *match = &game->match;
    const eh_game *rules = match->table.cell->game;
    int seat = match->seat;
    bool person = eh_match_player(match, seat)->agent == &human;
    bool secret = rules->secret && rules->secret(&match->table.context, match->table.state);
    eh_action action = 0;

    if (person && match->count > 1) {
        int chosen = cli_ask(game);

        if (chosen == CLI_LEFT)
            return false;
        if (chosen == CLI_UNDO) {
            take_back(game);
            return true;
        }
        EH_PUSH(&game->pool, game->choices,
                (cli_bookmark){game->history.count, match->streams.choice});
        action = match->table.actions[chosen];
        eh_rng_next(&match->streams.choice);
    } else {
        action = eh_match_decide(match);
    }
    if (!secret || (person && game->humans == 1))
        eh_say(&game->page, EH_LINE, "Seat %d: %s%s", seat + 1,
               eh_match_action_text(&game->pool, match, action),
               person && match->count == 1 ? " (the only move)" : "");
    EH_PUSH(&game->pool, game->history, action);
    eh_match_apply(match, action);
    eh_say_lines(&game->page, "    ", eh_text_string(&match->story));
    if (match->seat != seat)
        game->queued.count = 0;
    return true;
}

static bool play_to_the_end(cli_sitting *game, eh_strings seats)
{
    eh_match *match = &game->match;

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
    eh_match *match = &game->match;
    const eh_cell *cell = match->table.cell;
    eh_strings seats = {0};

    eh_say(&game->page, EH_TITLE, "%s, seed %" PRIu64 ". Type help for help.", cell->game->title,
           match->seed);
    for (int seat = 0; seat < cell->players; seat++) {
        EH_PUSH(&game->pool, seats, eh_match_player(match, seat)->text);
        game->humans += eh_match_player(match, seat)->agent == &human;
        eh_say_seat(&game->page, seat, seats.at[seat], eh_match_role(match, seat));
    }
    eh_say_lines(&game->page, "    ", eh_text_string(&match->story));
    while (play_to_the_end(game, seats) && cli_offer_undo(game))
        take_back(game);
}

/* Without a line-up, a person takes seat 1 against the game's skilled agent. */
static bool make_cells(eh_plan *plan, const eh_cell **cell, const eh_cell **advice, eh_error *error)
{
    eh_pool *pool = &plan->pool;
    eh_recipe recipe;

    if (!eh_plan_recipe(plan, human.name, &recipe, error))
        return false;
    recipe.guest = &human;
    if (!(*cell = eh_cell_make(pool, &recipe, error)))
        return false;
    while (!plan->agents.count && recipe.agents.count < (*cell)->players)
        EH_PUSH(pool, recipe.agents, eh_skilled_agent(recipe.package));

    eh_recipe adviser = recipe;

    adviser.agents = (eh_strings){0};
    adviser.agents_place = "--hint";
    adviser.guest = NULL;
    while (adviser.agents.count < (*cell)->players)
        EH_PUSH(pool, adviser.agents, plan->hint ? plan->hint : "mcts");
    if (!(*advice = eh_cell_make(pool, &adviser, error)))
        return false;
    recipe.observed = (*advice)->observed;
    return (*cell = eh_cell_make(pool, &recipe, error)) != NULL;
}

static bool run(cli_call *call)
{
    eh_plan *plan = call->plan;
    cli_sitting game = {.call = call, .viewer = -1};
    const eh_cell *cell = NULL;
    const eh_cell *advice = NULL;

    if (!make_cells(plan, &cell, &advice, &call->error) ||
        !cli_train_for(call, (const eh_cell *[]){cell, advice}, 2))
        return false;
    if (!plan->agents.count && !cell->package->agent && cell->players > 1)
        eh_say(&game.page, EH_LINE, "%s",
               "blocker looks only a move or two ahead; --agents human,learner trains a rival.");
    /* A person does not want the same deal every evening. */
    if (isatty(STDIN_FILENO) && !eh_plan_has(plan, "seed"))
        plan->seed = (uint64_t)time(NULL);
    if (eh_match_open(&game.match, cell, plan->seed, 0, &call->error) &&
        eh_table_open(&game.adviser, advice, advice->package->specialists, &call->error))
        play_through(&game);
    cli_flush(&game);
    eh_match_close(&game.match);
    eh_table_close(&game.adviser);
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
