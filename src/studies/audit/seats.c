/* Are the seats fair, and the sides, at each player count and strength of play? */
#include "core/words.h"
#include "studies/audit/forcing.h"
#include "studies/audit/standings.h"

#include <math.h>

static const char *noun_of(const eh_seating *at)
{
    return at->sides ? "side" : "seat";
}

static eh_figure_id figure_of(const eh_seating *at, int seat)
{
    return at->trial->cell->figures.list.at[at->first + seat].id;
}

static const char *name_of(eh_pool *pool, const eh_seating *at, int seat)
{
    return at->sides ? eh_format(pool, "the side %s", figure_of(at, seat).subject)
                     : eh_format(pool, "seat %d", seat + 1);
}

static eh_estimate share_of(const eh_seating *at, int seat)
{
    return eh_trial_figure(at->trial, at->first + seat);
}

static double fair_share(const eh_seating *at)
{
    return share_of(at, 0).mean - at->tests[0].difference.mean;
}

static const char *even_words(eh_pool *pool, const eh_seating *at)
{
    return eh_format(pool, "no %s is more than %.0f in 100 from a fair share of the wins",
                     noun_of(at), ceil(100 * eh_seating_doubt(at)));
}

static const char *standing_words(eh_pool *pool, const eh_seating *at)
{
    if (at->seat < 0)
        return even_words(pool, at);
    return eh_format(pool, "%s wins %s", name_of(pool, at, at->seat),
                     eh_effect_words(pool, share_of(at, at->seat), EH_PERCENT));
}

static const char *clause_of(eh_pool *pool, const eh_seating *at)
{
    if (at->seat < 0 || !(at->severity || at->unconfirmed || at->by_opening))
        return even_words(pool, at);

    const char *name = name_of(pool, at, at->seat);
    const char *share = eh_percent_words(pool, share_of(at, at->seat));

    if (at->unconfirmed)
        return "the players' seats win unevenly, but nothing in the rules is shown to cause that";
    if (!at->severity)
        return eh_format(pool, "%s wins %s only because these players open badly in seat %d", name,
                         share, at->check->seat + 1);
    return eh_format(pool, "%s wins too %s: %s, where %.0f%% is fair", name,
                     at->tests[at->seat].difference.mean > 0 ? "often" : "seldom", share,
                     100 * fair_share(at));
}

/* The command that looks closer will show this figure. */
static const char *habit_words(eh_pool *pool, const eh_seating *at)
{
    if (at->seat < 0)
        return "they are less even";
    return eh_format(pool, "%s wins %s", name_of(pool, at, at->seat),
                     eh_percent_words(pool, eh_trial_figure(at->table, at->first + at->seat)));
}

static void add_checks(eh_pool *pool, eh_text *text, const eh_seating *at)
{
    const eh_seat_check *check = at->check;

    if (at->unconfirmed)
        eh_text_add(text, " A learner can make such an edge by itself, and %s.",
                    check->borrowed
                        ? "neither the order of play nor random play shows a cause in the rules"
                        : "there was no time to rule that out");
    else if (at->trial != at->table)
        eh_text_add(text,
                    " That is when the seats borrow each other's ways of playing; left to "
                    "their own habits, %s.",
                    habit_words(pool, at));
    else if (check && check->borrowed)
        eh_text_add(text, " That holds when the seats borrow each other's ways of playing.");
    if (check && check->opened)
        eh_text_add(text, " %s: with \"%s\", the best of %d tried, seat %d wins %s.",
                    at->by_opening ? "The opening matters" : "No other opening is shown to help",
                    check->opening, check->openings, check->seat + 1,
                    eh_effect_words(pool, eh_forced_share(check->opened, check->seat), EH_PERCENT));
}

/* With other players that seat's edge is surely under half as large, or over twice. */
static bool depends(eh_seatings some, const eh_seating *lead)
{
    if (lead->severity == EH_INFO)
        return lead->by_opening;

    eh_estimate edge = eh_edge_beside(lead, lead);

    EH_EACH (at, some) {
        eh_estimate other = eh_edge_beside(lead, at);

        if (other.high < edge.low / 2 || other.low > 2 * edge.high)
            return true;
    }
    return lead->by_opening;
}

static const char *plot(eh_audit *audit, eh_seatings some, int players)
{
    eh_pool *pool = audit->pool;
    bool sides = some.at->sides;
    const char *name = eh_format(pool, "%ss-%d", noun_of(some.at), players);
    eh_evidence *points = eh_evidence_add(
        audit, (eh_evidence){
                   name, eh_format(pool, "%s with %d players", sides ? "Sides" : "Seats", players),
                   "Games won beyond a fair share (in 100)", true,
                   .reference = {"fair", 0, EH_SHARE_MARGIN}});

    for (int seat = 0; seat < some.at->count; seat++)
        EH_EACH (at, some)
            eh_evidence_add_point(audit, points,
                                  sides ? figure_of(at, seat).subject
                                        : eh_format(pool, "Seat %d", seat + 1),
                                  at->table->strength->agent, at->tests[seat].difference);
    return name;
}

static const char *text_of(eh_audit *audit, eh_seatings some, const eh_seating *lead)
{
    eh_pool *pool = audit->pool;
    eh_text text = {0};

    eh_text_add(&text, "With %s, %s.", eh_table_words(audit, lead->table),
                standing_words(pool, lead));
    add_checks(pool, &text, lead);
    if (depends(some, lead))
        eh_text_add(&text, " This depends on who plays.");
    EH_EACH (at, some) {
        if (at->table == lead->table)
            continue;
        eh_text_add(&text, " With %s players, %s.", at->table->strength->label,
                    standing_words(pool, at));
        add_checks(pool, &text, at);
    }
    return eh_keep(pool, &text);
}

static void find(eh_audit *audit, eh_seatings some, const eh_seating *lead)
{
    int seat = EH_MAX(lead->seat, 0);
    bool sides = lead->sides;

    EH_EACH (at, some)
        if (at->trial != at->table && at->table == audit->main)
            EH_PUSH(audit->pool, audit->doubts, "Each seat has settled on habits of its own.");
    EH_EACH (at, some)
        if (at->by_opening && at->table == audit->main)
            EH_PUSH(audit->pool, audit->doubts,
                    eh_format(audit->pool, "In seat %d they open badly.", at->check->seat + 1));
    EH_PUSH(audit->pool, audit->findings,
            (eh_finding){
                .check = sides ? "sides" : "fairness",
                .severity = lead->severity,
                .unsure = !eh_table_tells(lead->table) || lead->unconfirmed || lead->by_opening ||
                          eh_seating_doubt(lead) > eh_seating_limits(sides).from[2],
                .headline = eh_headline_at(audit, lead->table, clause_of(audit->pool, lead)),
                .text = text_of(audit, some, lead),
                .trial = lead->trial,
                .subject = {sides ? EH_OF_SIDE : EH_OF_SEAT, seat,
                            sides ? figure_of(lead, seat).subject : NULL},
                .figure = figure_of(lead, seat),
                .effect = lead->tests[seat].difference,
                .depends_on_agents = depends(some, lead),
                .evidence = plot(audit, some, lead->table->cell->players),
                .command = eh_dig(audit, "run", lead->table, 1, "")});
}

/* `checks` is NULL for the sides. */
static void conclude(eh_audit *audit, void *checks)
{
    if (!checks && !audit->main->cell->game->side_count)
        return;

    eh_seatings all = eh_seatings_of(audit, checks);
    eh_counts counts = eh_audit_counts(audit);

    EH_EACH (players, counts) {
        eh_seatings some = {0};

        EH_EACH (at, all)
            if (at->table->cell->players == *players)
                EH_PUSH(audit->pool, some, *at);
        if (some.count)
            find(audit, some, eh_leading_seating(audit, some, *players));
    }
}

static bool prepare(eh_audit *audit, void **own, eh_error *error)
{
    eh_seat_checks *checks = *own = EH_NEW(audit->pool, eh_seat_checks, 1);

    (void)error;
    EH_EACH (table, audit->tables)
        EH_PUSH(audit->pool, *checks, (eh_seat_check){.table = *table});
    return true;
}

const eh_topic eh_seats_topic = {"seats", prepare, eh_check_seats, 0.6, .conclude = conclude};
const eh_topic eh_sides_topic = {"sides", .conclude = conclude};
