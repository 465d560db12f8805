/* The sentences on who is favoured in a cell. */
#include "core/words.h"
#include "report/cell.h"
#include "stats/distribution.h"

#include <math.h>

typedef struct {
    const eh_cell_result *cell;
    eh_figure_kind kind; /* of the win shares */
    const char *who;
    eh_standings tests;
} standings;

static const char *fair_words(standings all)
{
    if (all.kind == EH_SIDE_WINS)
        return "an even split";
    return eh_is_cooperative(all.cell) ? "the average" : "a fair share";
}

/* The one furthest that way from its fair share, of those that are surely that way; or -1. */
static int furthest(standings all, double way)
{
    double most = 0;
    int found = -1;

    for (int i = 0; i < all.tests.count; i++) {
        const eh_test *test = &all.tests.at[i].test;
        double size = way * test->difference.mean;

        if (test->p_adjusted < EH_ALPHA && size > most) {
            most = size;
            found = i;
        }
    }
    return found;
}

static const char *standing_words(eh_pool *pool, standings all, int which, const char *company)
{
    const eh_test *test = &all.tests.at[which].test;
    eh_estimate share =
        eh_figure_of(all.cell, all.tests.at[which].role
                                   ? EH_FIGURE(all.kind, .subject = all.tests.at[which].role)
                                   : EH_FIGURE(all.kind, .number = which + 1));
    eh_estimate lead = test->difference;

    return eh_format(pool, "wins %s %s, where %s is %.3g%%%s",
                     eh_amount_words(pool, share, EH_PERCENT | EH_RANGE_IF_WIDE), company,
                     fair_words(all), 100 * (share.mean - lead.mean),
                     test->verdict == EH_EQUIVALENT ? ": too close to matter" : "");
}

/* Says who is ahead, and with more than two players who is behind. False if nobody surely is. */
static bool name_extremes(eh_page *page, standings all)
{
    eh_pool *pool = &page->pool;
    eh_strings agents = all.cell->setup.agents;
    const char *with = eh_format(pool, "with %s", eh_lineup_words(pool, all.cell));
    int extremes[] = {furthest(all, 1), all.tests.count > 2 ? furthest(all, -1) : -1};

    for (int i = 0; i < EH_COUNT(extremes); i++) {
        int which = extremes[i];

        if (which >= 0 && all.tests.at[which].role) {
            eh_say(page, EH_CONCLUSION, "%s %s %s.",
                   all.kind == EH_SIDE_WINS      ? "The side"
                   : eh_is_cooperative(all.cell) ? "A side with"
                                                 : "The role",
                   all.tests.at[which].role, standing_words(pool, all, which, with));
            continue;
        }
        if (which < 0 || which >= agents.count)
            continue;

        eh_strings rivals = {0};

        for (int other = 0; other < agents.count; other++)
            if (other != which)
                EH_PUSH(pool, rivals, agents.at[other]);
        if (all.kind == EH_SEAT_SHARE)
            eh_say(page, EH_CONCLUSION, "Seat %d %s.", which + 1,
                   standing_words(pool, all, which, with));
        else
            eh_say(
                page, EH_CONCLUSION, "Agent %d, %s, %s.", which + 1, agents.at[which],
                standing_words(pool, all, which,
                               eh_format(pool, "against %s", eh_join_words(pool, rivals, "and"))));
    }
    return extremes[0] >= 0 || extremes[1] >= 0;
}

static void conclude(eh_page *page, standings all)
{
    eh_pool *pool = &page->pool;
    double doubt = 0;

    if (name_extremes(page, all))
        return;
    for (int i = 0; i < all.tests.count; i++) {
        eh_estimate lead = all.tests.at[i].test.difference;

        doubt = fmax(doubt, fmax(lead.high, -lead.low));
    }
    if (doubt <= EH_SHARE_MARGIN)
        eh_say(page, EH_CONCLUSION, "Every %s is within 1 win in 100 of %s with %s.", all.who,
               fair_words(all), eh_lineup_words(pool, all.cell));
    else
        eh_say(
            page, EH_CONCLUSION,
            "No %s is shown to be favoured with %s, but one could be up to %.0f wins in 100 from "
            "%s; more games would tell.",
            all.who, eh_lineup_words(pool, all.cell), ceil(100 * doubt), fair_words(all));
}

static void conclude_roles(eh_page *page, const eh_cell_result *cell)
{
    standings roles = {cell, EH_ROLE_SHARE, "role", cell->fairness.roles};
    int count = roles.tests.count;

    if (count < 2 || (eh_is_cooperative(cell) && count <= cell->setup.players))
        return;
    if (eh_has_fixed_roles(cell) && !eh_same_agents(cell->setup.agents))
        eh_say(page, EH_CONCLUSION,
               "The roles were fixed, so an agent's edge cannot be told from its role's.");
    else if (eh_has_fixed_roles(cell) && cell->setup.seats == EH_SEATS_FIXED)
        eh_say(page, EH_CONCLUSION,
               "Seats and roles were fixed, so a seat's edge cannot be told from its role's.");
    else
        conclude(page, roles);
    eh_say_role_cycle(page, EH_CONCLUSION, cell);
}

static void conclude_rivals(eh_page *page, const eh_cell_result *cell)
{
    bool same = eh_same_agents(cell->setup.agents);

    if (!same)
        conclude(page, (standings){cell, EH_AGENT_SHARE, "agent", cell->fairness.agents});
    if (same || cell->setup.seats == EH_SEATS_ROTATE)
        conclude(page, (standings){cell, EH_SEAT_SHARE, "seat", cell->fairness.seats});
    else
        eh_say(page, EH_CONCLUSION,
               "The seats were fixed, so an agent's edge cannot be told from its seat's.");
}

/* Every game is tied, yet the seats do not always fare alike. */
static bool always_shared(const eh_cell_result *cell)
{
    return cell->setup.players > 2 && cell->games >= 100 &&
           eh_figure_of(cell, EH_FIGURE(EH_TIES)).mean == 1 &&
           eh_figure_of(cell, EH_FIGURE(EH_SEAT_SHARE, .number = 1)).se > 0;
}

void eh_conclude_cell(eh_page *page, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    eh_estimate unfinished = eh_figure_of(cell, EH_FIGURE(EH_UNFINISHED));

    if (unfinished.mean > 0)
        eh_say(page, EH_CONCLUSION,
               "%s of the games with %s are unfinished, and count as no win%s.",
               eh_amount_words(pool, unfinished, EH_PERCENT), eh_lineup_words(pool, cell),
               unfinished.mean > EH_MOST_UNFINISHED
                   ? ". That is too many to judge seats, agents or cards"
                   : "");
    if (eh_is_cooperative(cell))
        eh_conclude_team(page, cell);
    if (unfinished.mean > EH_MOST_UNFINISHED)
        return;
    if (cell->fairness.sides.count)
        conclude(page, (standings){cell, EH_SIDE_WINS, "side", cell->fairness.sides});
    else if (always_shared(cell))
        eh_say(page, EH_CONCLUSION, "The winners always share, which counts as a tie. %s",
               EH_NAME_THE_SIDES);
    if (!eh_is_cooperative(cell) && cell->setup.players > 1)
        conclude_rivals(page, cell);
    conclude_roles(page, cell);
}
