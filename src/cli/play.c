/* People play a game in the terminal, against agents or each other. */
#include "cli/cli.h"
#include "core/words.h"
#include "tools/replay/match.h"
#include "tools/replay/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MOST_LISTED = 45, MOVES_ABREAST = 3, LONGEST_LINE = 1000, MOST_REPEATS = 100 };
enum { LEFT = -1, ASK_AGAIN = -2 };

/* The loop below asks the person, so the engine never calls this one. */
static const eh_agent human = {.name = "human", .summary = "A person at the terminal."};

typedef struct {
    cli_call *call;
    eh_match match;
    eh_table adviser;
    eh_page page; /* not yet printed */
    int humans;
    int viewer;        /* the last person who was shown the position */
    eh_strings queued; /* typed ahead; the last is the next */
    eh_pool pool;
} sitting;

static bool flush(sitting *game)
{
    bool printed = cli_print_page(&game->page, &game->call->error);

    game->page = (eh_page){0};
    return printed;
}

/* NULL at the end of input. */
static const char *prompt(sitting *game, const char *words)
{
    eh_text text = {0};
    int c = 0;

    if (!flush(game))
        return NULL;
    eh_text_add(&text, "%s", words);
    if (!cli_print(&text, &game->call->error))
        return NULL;
    while ((c = getchar()) != EOF && c != '\n')
        if (text.length < LONGEST_LINE)
            eh_text_add(&text, "%c", c ? c : ' ');

    bool ended = c == EOF && !text.length;
    const char *line = eh_tidy(&game->pool, eh_keep(&game->pool, &text));

    /* A terminal has shown the line already; a transcript reads better with it. */
    if (ended || !isatty(STDIN_FILENO))
        eh_say(&game->page, EH_LINE, "%s", line);
    return ended ? NULL : line;
}

static void list_moves(sitting *game, eh_strings moves, int most)
{
    if (moves.count > most) {
        eh_say(&game->page, EH_LINE, "There are %d moves, such as \"%s\"; type moves to see all.",
               moves.count, moves.at[moves.count / 2]);
        return;
    }

    eh_part *grid = eh_grid(&game->page, "lll", NULL);

    for (int first = 0; first < moves.count; first += MOVES_ABREAST) {
        const char *row[MOVES_ABREAST];
        int count = EH_MIN(MOVES_ABREAST, moves.count - first);

        for (int i = 0; i < count; i++)
            row[i] = eh_format(&game->pool, "[%d] %s", first + i + 1, moves.at[first + i]);
        eh_grid_add(&game->page, grid, row, count);
    }
}

static void show(sitting *game, eh_strings moves)
{
    eh_say(&game->page, EH_LINE, "%s", "");
    eh_say_lines(&game->page, "", eh_match_position(&game->pool, &game->match, game->match.seat));
    list_moves(game, moves, MOST_LISTED);
}

/* The adviser sits in the person's seat at a copy of the table, so it sees no more than they do. */
static void give_hint(sitting *game)
{
    const eh_table *table = &game->match.table;
    eh_table *adviser = &game->adviser;
    eh_rng choice = game->match.streams.choice;

    eh_table_seat(adviser);
    memcpy(adviser->state, table->state, table->cell->shape.state_size);
    memcpy(adviser->roles, table->roles, sizeof table->roles);
    memcpy(adviser->duds, table->duds, (size_t)table->cell->deck.count);
    memcpy(adviser->actions, table->actions, (size_t)game->match.count * sizeof(eh_action));

    eh_action action = eh_table_decide(adviser, game->match.seat, game->match.count, &choice);

    eh_say(&game->page, EH_LINE, "Hint: %s would play \"%s\".", adviser->cell->lineup[0].text,
           eh_match_action_text(&game->pool, &game->match, action));
}

/* "X1 north 3" is that move three times. */
static cli_matches match_repeats(sitting *game, const char *typed, eh_strings moves)
{
    const char *space = strrchr(typed, ' ');
    eh_wide times = 0;

    if (!space || !eh_read_whole(space + 1, 1, MOST_REPEATS, &times, &(eh_error){0}))
        return (cli_matches){0};
    typed = eh_format(&game->pool, "%.*s", (int)(space - typed), typed);
    while (--times)
        EH_PUSH(&game->pool, game->queued, typed);
    return cli_match_move(&game->pool, typed, moves);
}

static int read_move(sitting *game, const char *typed, eh_strings moves)
{
    cli_matches found = cli_match_move(&game->pool, typed, moves);
    eh_strings meant = {0};

    if (!found.count)
        found = match_repeats(game, typed, moves);
    if (found.count == 1)
        return found.at[0];
    game->queued.count = 0;
    for (int i = 0; i < EH_MIN(found.count, MOST_LISTED); i++)
        EH_PUSH(&game->pool, meant, moves.at[found.at[i]]);
    if (found.count)
        eh_say(&game->page, EH_LINE, "\"%.60s\" could mean %s. Which?", typed,
               eh_join_words(&game->pool, meant, "or"));
    else
        eh_say(&game->page, EH_LINE, "\"%.60s\" is not a legal move now. Try again, or type help.",
               typed);
    return ASK_AGAIN;
}

static int read_line(sitting *game, const char *line, eh_strings moves)
{
    eh_strings pieces = eh_split(&game->pool, line, ',');

    if (eh_find(EH_NAMES(moves.at, moves.count), line) >= 0)
        return read_move(game, line, moves);
    if (eh_same_name(line, "quit") || eh_same_name(line, "exit"))
        return LEFT;
    if (eh_same_name(line, "hint"))
        give_hint(game);
    else if (eh_same_name(line, "moves"))
        list_moves(game, moves, moves.count);
    else if (eh_same_name(line, "board") || !line[0])
        show(game, moves);
    else if (eh_same_name(line, "help") || strcmp(line, "?") == 0)
        eh_say(&game->page, EH_LINE,
               "Type a move, enough of its words to tell it from the others, or its number. Put "
               "commas between several moves, and a count after one to repeat it. Or type hint, "
               "moves, board or quit.");
    else
        while (pieces.count)
            EH_PUSH(&game->pool, game->queued, pieces.at[--pieces.count]);
    return ASK_AGAIN;
}

/* Between two people at one screen, one's secrets must be gone before the other looks. */
static bool hand_over(sitting *game)
{
    static const char wipe[] = "\033[H\033[2J\033[3J";
    int seat = game->match.seat;
    bool needed = game->viewer >= 0 && game->viewer != seat &&
                  game->match.table.cell->game->resample && isatty(STDIN_FILENO) &&
                  isatty(STDOUT_FILENO);

    game->viewer = seat;
    if (needed)
        fputs(wipe, stdout);
    return !needed ||
           prompt(game, eh_format(&game->pool, "Seat %d, press Enter when ready. ", seat + 1));
}

/* The position of the person's move among the legal ones, or LEFT. */
static int ask(sitting *game)
{
    eh_match *match = &game->match;
    eh_strings moves = {0};
    int chosen = ASK_AGAIN;

    for (int i = 0; i < match->count; i++)
        EH_PUSH(&game->pool, moves,
                eh_match_action_text(&game->pool, match, match->table.actions[i]));
    if (!hand_over(game))
        return LEFT;
    for (bool shown = false; chosen == ASK_AGAIN;) {
        if (game->queued.count) {
            chosen = read_move(game, game->queued.at[--game->queued.count], moves);
            continue;
        }
        if (!shown)
            show(game, moves);
        shown = true;

        const char *line = prompt(game, eh_format(&game->pool, "Seat %d> ", match->seat + 1));

        chosen = line ? read_line(game, line, moves) : LEFT;
    }
    return chosen;
}

/* False if the person left. */
static bool take_move(sitting *game)
{
    eh_match *match = &game->match;
    const eh_game *rules = match->table.cell->game;
    int seat = match->seat;
    bool person = eh_match_player(match, seat)->agent == &human;
    bool secret = rules->secret && rules->secret(&match->table.context, match->table.state);
    eh_action action = 0;

    if (person && match->count > 1) {
        int chosen = ask(game);

        if (chosen == LEFT)
            return false;
        action = match->table.actions[chosen];
        eh_rng_next(&match->streams.choice);
    } else {
        action = eh_match_decide(match);
    }
    if (!secret || (person && game->humans == 1))
        eh_say(&game->page, EH_LINE, "Seat %d: %s%s", seat + 1,
               eh_match_action_text(&game->pool, match, action),
               person && match->count == 1 ? " (the only move)" : "");
    eh_match_apply(match, action);
    eh_say_lines(&game->page, "    ", eh_text_string(&match->story));
    if (match->seat != seat)
        game->queued.count = 0;
    return true;
}

static void play_through(sitting *game)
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
    while (match->seat != EH_OVER) {
        if (!take_move(game)) {
            eh_say(&game->page, EH_LINE, "You left before the end of the game.");
            return;
        }
    }

    eh_game_figures figures = eh_match_figures(&game->pool, match);

    if (!figures.at)
        return;
    eh_say(&game->page, EH_HEADING, "The end");
    eh_say_lines(&game->page, "", eh_match_position(&game->pool, match, EH_MAX(0, game->viewer)));
    eh_report_ending(&game->page, figures, seats, cell->game->score_label);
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
    sitting game = {.call = call, .viewer = -1};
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
    flush(&game);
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
                "gets a new seed.",
            .examples = "evenhand play dogs --agents human,blocker\n"
                        "evenhand play battlefield --agents greedy,human --set setup=random\n"
                        "evenhand play connect4 --agents human,human",
            .keys = "game agents players deck set roles seed deal-seed hold hint",
        },
    .run = run,
};
