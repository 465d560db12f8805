#include "tools/replay/report.h"

#include "core/words.h"
#include "report/phrase.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

void eh_say_lines(eh_page *page, const char *indent, const char *text)
{
    while (*text) {
        int length = (int)strcspn(text, "\n");

        eh_say(page, EH_LINE, "%s%.*s", indent, length, text);
        text += length + (text[length] == '\n');
    }
}

void eh_say_seat(eh_page *page, int seat, const char *agent, const char *role)
{
    eh_say(page, EH_LINE, "Seat %d is %s%s%s.", seat + 1, agent, role ? ", as " : "",
           role ? role : "");
}

/* NaN if the game has no such figure. */
static double value_of(eh_game_figures figures, eh_figure_id figure)
{
    EH_EACH (each, figures)
        if (eh_same_figure(each->id, figure))
            return each->value;
    return (double)NAN;
}

/* ": REASON", or "" if the loss has no name. */
static const char *loss_words(eh_pool *pool, eh_game_figures figures)
{
    EH_EACH (each, figures)
        if (each->id.kind == EH_GAMES_LOST && each->value > 0 &&
            strcmp(each->id.subject, EH_PLAIN_LOSS) != 0)
            return eh_format(pool, ": %s", each->id.subject);
    return "";
}

/* NULL unless a side has won. */
static const char *winning_side(eh_game_figures figures)
{
    EH_EACH (each, figures)
        if (each->id.kind == EH_SIDE_WINS && each->value > 0)
            return each->id.subject;
    return NULL;
}

bool eh_seat_won(eh_game_figures figures, int seat)
{
    return value_of(figures, EH_FIGURE(EH_SEAT_SHARE, .number = seat + 1)) > 0;
}

double eh_seat_score(eh_game_figures figures, int seat)
{
    return value_of(figures, EH_FIGURE(EH_SEAT_SCORE, .number = seat + 1));
}

const char *eh_ending_words(eh_pool *pool, eh_game_figures figures, eh_strings names)
{
    const char *turns = eh_counted(pool, (int)value_of(figures, EH_FIGURE(EH_TURNS)), "turn");
    eh_strings winners = {0};

    for (int seat = 0; seat < names.count; seat++)
        if (eh_seat_won(figures, seat))
            EH_PUSH(pool, winners, names.at[seat]);
    if (value_of(figures, EH_FIGURE(EH_UNFINISHED)) > 0)
        return eh_format(pool, "After %s, the game is unfinished.", turns);
    if (!isnan(value_of(figures, EH_FIGURE(EH_GAMES_WON))))
        return eh_format(pool, "After %s, the game is %s%s.", turns, winners.count ? "won" : "lost",
                         loss_words(pool, figures));
    if (winning_side(figures))
        return eh_format(pool, "After %s, the side %s wins: %s.", turns, winning_side(figures),
                         winners.count ? eh_join_words(pool, winners, "and")
                                       : "no player is on it");
    if (!winners.count)
        return eh_format(pool, "After %s, nobody wins.", turns);
    return eh_format(pool, "After %s, %s %s.", turns, eh_join_words(pool, winners, "and"),
                     value_of(figures, EH_FIGURE(EH_TIES)) > 0 ? "tie"
                     : winners.count > 1                       ? "win"
                                                               : "wins");
}

void eh_report_ending(eh_page *page, eh_game_figures figures, eh_strings seats, const char *score)
{
    eh_pool *pool = &page->pool;
    eh_strings names = {0};
    eh_strings scores = {0};

    for (int seat = 0; seat < seats.count; seat++) {
        EH_PUSH(pool, names, eh_format(pool, "seat %d (%s)", seat + 1, seats.at[seat]));
        EH_PUSH(pool, scores,
                eh_format(pool, "seat %d has %.15g", seat + 1, eh_seat_score(figures, seat)));
    }
    eh_say(page, EH_PARAGRAPH, "%s", eh_ending_words(pool, figures, names));
    if (score)
        eh_say(page, EH_LINE, "%s: %s.", score, eh_join(pool, scores, ", "));
}

static void say_events(eh_page *page, eh_strings events)
{
    EH_EACH (event, events)
        eh_say(page, EH_LINE, "    %s", *event);
}

void eh_report_replay(eh_page *page, const eh_replay *replay, const char *title, const char *score)
{
    eh_pool *pool = &page->pool;
    eh_strings seats = replay->seats;
    eh_strings run = {0};

    eh_say(page, EH_TITLE, "%s: game %" PRIu64 " of seed %" PRIu64, title, replay->index,
           replay->seed);
    for (int seat = 0; seat < seats.count; seat++)
        eh_say_seat(page, seat, seats.at[seat],
                    replay->roles.count ? replay->roles.at[seat] : NULL);
    say_events(page, replay->events);
    EH_EACH (move, replay->moves) {
        const eh_replayed_move *next = move + 1;

        if (move->position) {
            eh_say(page, EH_HEADING, "Turn %d", move->turn);
            eh_say_lines(page, "", move->position);
        }
        /* One seat's quiet moves share a line. */
        EH_PUSH(pool, run, move->action);
        if (next < replay->moves.at + replay->moves.count && next->seat == move->seat &&
            !next->position && !move->events.count)
            continue;
        eh_say(page, EH_LINE, "  Seat %d: %s", move->seat, eh_join(pool, run, ", "));
        say_events(page, move->events);
        run.count = 0;
    }
    if (!replay->figures.at)
        return;
    eh_say(page, EH_HEADING, "The end");
    eh_say_lines(page, "", replay->position);
    eh_report_ending(page, replay->figures, seats, score);
}
