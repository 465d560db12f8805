/* Shows a person the game, and reads their moves and commands. */
#include "cli/sitting.h"
#include "core/words.h"
#include "tools/describe/about.h"
#include "tools/describe/report.h"
#include "tools/replay/report.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LISTED = 45, MOVES_ABREAST = 3, LONGEST_LINE = 1000, MOST_REPEATS = 100 };
enum { ASK_AGAIN = CLI_UNDO - 1 };

bool cli_flush(cli_sitting *game)
{
    bool printed = cli_print_page(&game->page, &game->call->error);

    game->page = (eh_page){0};
    return printed;
}

/* NULL at the end of input. */
static const char *prompt(cli_sitting *game, const char *words)
{
    eh_text text = {0};
    int c = 0;

    if (!cli_flush(game))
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

static void list_moves(cli_sitting *game, eh_strings moves, int most)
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

static void show(cli_sitting *game, eh_strings moves)
{
    eh_say(&game->page, EH_LINE, "%s", "");
    eh_say_lines(&game->page, "",
                 eh_match_position(&game->pool, &game->sitting.match, game->sitting.match.seat));
    list_moves(game, moves, MOST_LISTED);
}

static void give_hint(cli_sitting *game, eh_strings moves)
{
    eh_say(&game->page, EH_LINE, "Hint: %s would play \"%s\".",
           game->sitting.adviser.cell->lineup[0].text, moves.at[eh_sitting_hint(&game->sitting)]);
}

static void show_rules(cli_sitting *game)
{
    const eh_cell *cell = game->sitting.match.table.cell;
    eh_description about = eh_describe(&game->pool, cell);

    eh_report_rules(&game->page, &about, cell->game->rule_book);
}

/* "north", "go north" or "move north" for "move b2". */
static bool is_alias(cli_sitting *game, const char *typed, const char *move, eh_action action)
{
    eh_table *table = &game->sitting.match.table;
    eh_pool *pool = &game->pool;
    eh_text text = {0};

    table->cell->game->action_aliases(&table->context, table->state, action, &text);

    eh_strings aliases = eh_split(pool, eh_keep(pool, &text), '|');
    const char *verb = eh_split(pool, move, ' ').at[0];

    EH_EACH (alias, aliases)
        if (**alias &&
            (eh_same_name(typed, *alias) || eh_same_name(typed, eh_format(pool, "go %s", *alias)) ||
             eh_same_name(typed, eh_format(pool, "%s %s", verb, *alias))))
            return true;
    return false;
}

static cli_matches match_once(cli_sitting *game, const char *typed, eh_strings moves)
{
    const eh_table *table = &game->sitting.match.table;
    cli_matches found = cli_match_move(&game->pool, typed, moves);

    if (found.count || !table->cell->game->action_aliases)
        return found;
    for (int i = 0; i < moves.count; i++)
        if (is_alias(game, typed, moves.at[i], table->actions[i]))
            EH_PUSH(&game->pool, found, i);
    return found;
}

/* "X1 north 3" is that move three times. */
static cli_matches match_repeats(cli_sitting *game, const char *typed, eh_strings moves)
{
    const char *space = strrchr(typed, ' ');
    eh_wide times = 0;

    if (!space || !eh_read_whole(space + 1, 1, MOST_REPEATS, &times, &(eh_error){0}))
        return (cli_matches){0};
    typed = eh_format(&game->pool, "%.*s", (int)(space - typed), typed);
    while (--times)
        EH_PUSH(&game->pool, game->queued, typed);
    return match_once(game, typed, moves);
}

static int read_move(cli_sitting *game, const char *typed, eh_strings moves)
{
    cli_matches found = match_once(game, typed, moves);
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

/* "undo", or "undo 3". */
static bool asks_undo(cli_sitting *game, const char *line)
{
    eh_strings words = eh_split(&game->pool, line, ' ');
    eh_wide count = 1;

    if (!eh_same_name(words.at[0], "undo") || words.count > 2 ||
        (words.count == 2 && !eh_read_whole(words.at[1], 1, INT32_MAX, &count, &(eh_error){0})))
        return false;
    game->undone = EH_MIN((int)count, game->sitting.choices.count);
    return true;
}

static int read_line(cli_sitting *game, const char *line, eh_strings moves)
{
    eh_strings pieces = eh_split(&game->pool, line, ',');

    if (eh_find(EH_NAMES(moves.at, moves.count), line) >= 0)
        return read_move(game, line, moves);
    if (eh_same_name(line, "quit") || eh_same_name(line, "exit"))
        return CLI_LEFT;

    bool undo = asks_undo(game, line);

    if (undo && game->undone)
        return CLI_UNDO;
    if (undo)
        eh_say(&game->page, EH_LINE, "There is no choice to take back yet.");
    else if (eh_same_name(line, "rules"))
        show_rules(game);
    else if (eh_same_name(line, "hint"))
        give_hint(game, moves);
    else if (eh_same_name(line, "moves"))
        list_moves(game, moves, moves.count);
    else if (eh_same_name(line, "board") || !line[0])
        show(game, moves);
    else if (eh_same_name(line, "help") || strcmp(line, "?") == 0)
        eh_say(&game->page, EH_LINE,
               "Type a move, enough of its words to tell it from the others, or its number. Put "
               "commas between several moves, and a count after one to repeat it. Or type hint, "
               "moves, board, rules, undo or quit.");
    else
        while (pieces.count)
            EH_PUSH(&game->pool, game->queued, pieces.at[--pieces.count]);
    return ASK_AGAIN;
}

/* Between two people at one screen, one's secrets must be gone before the other looks. */
static bool hand_over(cli_sitting *game)
{
    static const char wipe[] = "\033[H\033[2J\033[3J";
    int seat = game->sitting.match.seat;
    bool needed = game->viewer >= 0 && game->viewer != seat &&
                  game->sitting.match.table.cell->game->resample && isatty(STDIN_FILENO) &&
                  isatty(STDOUT_FILENO);

    game->viewer = seat;
    if (needed)
        fputs(wipe, stdout);
    return !needed ||
           prompt(game, eh_format(&game->pool, "Seat %d, press Enter when ready. ", seat + 1));
}

int cli_ask(cli_sitting *game)
{
    eh_match *match = &game->sitting.match;
    eh_strings moves = {EH_NEW(&game->pool, const char *, match->count), 0, match->count};
    int chosen = ASK_AGAIN;

    for (int i = 0; i < match->count; i++)
        EH_PUSH(&game->pool, moves,
                eh_match_action_text(&game->pool, match, match->table.actions[i]));
    if (!hand_over(game))
        return CLI_LEFT;
    for (bool shown = false; chosen == ASK_AGAIN;) {
        if (game->queued.count) {
            chosen = read_move(game, game->queued.at[--game->queued.count], moves);
            continue;
        }
        if (!shown)
            show(game, moves);
        shown = true;

        const char *line = prompt(game, eh_format(&game->pool, "Seat %d> ", match->seat + 1));

        chosen = line ? read_line(game, line, moves) : CLI_LEFT;
    }
    return chosen;
}

bool cli_offer_undo(cli_sitting *game)
{
    if (!game->sitting.choices.count || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return false;

    const char *line =
        prompt(game, "Type undo to take back the last choice, or press Enter to leave. ");

    return line && asks_undo(game, line);
}
