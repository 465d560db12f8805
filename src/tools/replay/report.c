#include "tools/replay/report.h"

#include "core/words.h"
#include "engine/figures.h"
#include "report/phrase.h"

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

/* ": REASON", or "" if the loss has no name. */
static const char *loss_words(eh_pool *pool, json_t *figures)
{
    const char *figure = NULL;
    json_t *value = NULL;

    json_object_foreach (figures, figure, value)
        if (eh_starts_with(figure, "lost.") && json_number_value(value) > 0 &&
            strcmp(figure, "lost." EH_PLAIN_LOSS) != 0)
            return eh_format(pool, ": %s", figure + strlen("lost."));
    return "";
}

void eh_report_ending(eh_page *page, json_t *figures, eh_strings seats, const char *score)
{
    eh_pool *pool = &page->pool;
    const char *turns = eh_counted(pool, eh_count_at(figures, "turns"), "turn");
    eh_strings winners = {0};
    eh_strings scores = {0};

    for (int n = 1; n <= seats.count; n++) {
        if (eh_number_at(figures, eh_format(pool, "win_share.seat%d", n)) > 0)
            EH_PUSH(pool, winners, eh_format(pool, "seat %d (%s)", n, seats.at[n - 1]));
        EH_PUSH(pool, scores,
                eh_format(pool, "seat %d has %.15g", n,
                          eh_number_at(figures, eh_format(pool, "score.seat%d", n))));
    }
    if (eh_count_at(figures, "unfinished"))
        eh_say(page, EH_PARAGRAPH, "After %s, the game is unfinished.", turns);
    else if (json_object_get(figures, "won"))
        eh_say(page, EH_PARAGRAPH, "After %s, the game is %s%s.", turns,
               winners.count ? "won" : "lost", loss_words(pool, figures));
    else if (!winners.count)
        eh_say(page, EH_PARAGRAPH, "After %s, nobody wins.", turns);
    else
        eh_say(page, EH_PARAGRAPH, "After %s, %s %s.", turns, eh_join_words(pool, winners, "and"),
               eh_count_at(figures, "tie") ? "tie"
               : winners.count > 1         ? "win"
                                           : "wins");
    if (score)
        eh_say(page, EH_LINE, "%s: %s.", score, eh_join(pool, scores, ", "));
}

static void say_events(eh_page *page, const json_t *holder)
{
    eh_strings events = eh_strings_at(&page->pool, holder, "events");

    EH_EACH (event, events)
        eh_say(page, EH_LINE, "    %s", *event);
}

void eh_report_replay(eh_page *page, json_t *replay, const char *title, const char *score)
{
    eh_pool *pool = &page->pool;
    eh_strings seats = eh_strings_at(pool, replay, "seats");
    const json_t *moves = json_object_get(replay, "moves");
    eh_strings run = {0};

    eh_say(page, EH_TITLE, "%s: game %s of seed %s", title,
           eh_json_typed(pool, json_object_get(replay, "index")), eh_text_at(replay, "seed"));
    for (int seat = 0; seat < seats.count; seat++)
        eh_say_seat(
            page, seat, seats.at[seat],
            json_string_value(json_array_get(json_object_get(replay, "roles"), (size_t)seat)));
    say_events(page, replay);
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const json_t *move = json_array_get(moves, i);
        const json_t *next = json_array_get(moves, i + 1);

        if (json_object_get(move, "position")) {
            eh_say(page, EH_HEADING, "Turn %d", (int)eh_count_at(move, "turn"));
            eh_say_lines(page, "", eh_text_at(move, "position"));
        }
        /* One seat's quiet moves share a line. */
        EH_PUSH(pool, run, eh_text_at(move, "action"));
        if (eh_count_at(next, "seat") == eh_count_at(move, "seat") &&
            !json_object_get(next, "position") && !json_array_size(json_object_get(move, "events")))
            continue;
        eh_say(page, EH_LINE, "  Seat %d: %s", (int)eh_count_at(move, "seat"),
               eh_join(pool, run, ", "));
        say_events(page, move);
        run.count = 0;
    }
    if (!json_object_get(replay, "figures"))
        return;
    eh_say(page, EH_HEADING, "The end");
    eh_say_lines(page, "", eh_text_at(replay, "position"));
    eh_report_ending(page, json_object_get(replay, "figures"), seats, score);
}
