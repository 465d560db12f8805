/* The sentences on who is favoured in a cell. */
#include "core/words.h"
#include "report/report.h"
#include "stats/distribution.h"

#include <math.h>
#include <string.h>

typedef struct {
    const json_t *cell;
    const char *who; /* "seat", "agent" or "role" */
    const json_t *tests;
} standings;

static const char *fair_words(standings all)
{
    return eh_is_cooperative(all.cell) ? "the average" : "its fair share";
}

static standings standings_of(eh_pool *pool, const json_t *cell, const char *who)
{
    return (standings){
        cell, who, json_object_get(json_object_get(cell, "fairness"), eh_format(pool, "%ss", who))};
}

/* The one furthest that way from its fair share, of those that are surely that way; or -1. */
static int furthest(standings all, double way)
{
    double most = 0;
    int found = -1;

    for (size_t i = 0; i < json_array_size(all.tests); i++) {
        const json_t *test = json_array_get(all.tests, i);
        double size = way * eh_estimate_at(test, "difference").mean;

        if (eh_number_at(test, "p_adjusted") < EH_ALPHA && size > most) {
            most = size;
            found = (int)i;
        }
    }
    return found;
}

static const char *standing_words(eh_pool *pool, standings all, int which)
{
    const json_t *test = json_array_get(all.tests, (size_t)which);
    eh_estimate share =
        eh_figure_of(all.cell, strcmp(all.who, "role") == 0
                                   ? eh_format(pool, "win_share.role.%s", eh_text_at(test, "role"))
                                   : eh_format(pool, "win_share.%s%d", all.who, which + 1));
    eh_estimate lead = eh_estimate_at(test, "difference");
    bool above = lead.mean > 0;

    lead = above ? lead : eh_negated(lead);
    return eh_format(
        pool, "wins %s, %s points %s %s (%s)%s", eh_mean_words(pool, share, EH_PERCENT | EH_BRIEF),
        eh_mean_words(pool, lead, EH_POINTS | EH_BRIEF), above ? "above" : "below", fair_words(all),
        eh_interval_words(pool, lead, EH_POINTS | EH_BRIEF),
        eh_text_is(test, "verdict", "equivalent") ? ", inside the 1-point margin," : "");
}

/* Says who is ahead, and with more than two players who is behind. False if nobody surely is. */
static bool name_extremes(eh_page *page, standings all)
{
    eh_pool *pool = &page->pool;
    eh_strings agents = eh_strings_at(pool, all.cell, "agents");
    int extremes[] = {furthest(all, 1), json_array_size(all.tests) > 2 ? furthest(all, -1) : -1};

    for (int i = 0; i < EH_COUNT(extremes); i++) {
        int which = extremes[i];

        if (which >= 0 && strcmp(all.who, "role") == 0) {
            eh_say(page, EH_CONCLUSION, "%s %s %s with %s.",
                   eh_is_cooperative(all.cell) ? "A side with" : "The role",
                   eh_text_at(json_array_get(all.tests, (size_t)which), "role"),
                   standing_words(pool, all, which), eh_lineup_words(pool, all.cell));
            continue;
        }
        if (which < 0 || which >= agents.count)
            continue;

        eh_strings rivals = {0};

        for (int other = 0; other < agents.count; other++)
            if (other != which)
                EH_PUSH(pool, rivals, agents.at[other]);
        if (strcmp(all.who, "seat") == 0)
            eh_say(page, EH_CONCLUSION, "Seat %d %s with %s.", which + 1,
                   standing_words(pool, all, which), eh_lineup_words(pool, all.cell));
        else
            eh_say(page, EH_CONCLUSION, "Agent %d, %s, %s against %s.", which + 1, agents.at[which],
                   standing_words(pool, all, which), eh_join_words(pool, rivals, "and"));
    }
    return extremes[0] >= 0 || extremes[1] >= 0;
}

static void conclude(eh_page *page, standings all)
{
    eh_pool *pool = &page->pool;
    double doubt = 0;

    if (name_extremes(page, all))
        return;
    for (size_t i = 0; i < json_array_size(all.tests); i++) {
        eh_estimate lead = eh_estimate_at(json_array_get(all.tests, i), "difference");

        doubt = fmax(doubt, fmax(lead.high, -lead.low));
    }
    if (doubt <= EH_SHARE_MARGIN)
        eh_say(page, EH_CONCLUSION, "Every %s is within 1 point of %s with %s.", all.who,
               fair_words(all), eh_lineup_words(pool, all.cell));
    else
        eh_say(page, EH_CONCLUSION,
               "No %s is shown to be favoured with %s, but one could be up to %.1f points from "
               "%s; more games would tell.",
               all.who, eh_lineup_words(pool, all.cell), ceil(1000 * doubt) / 10, fair_words(all));
}

static void conclude_roles(eh_page *page, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    standings roles = standings_of(pool, cell, "role");
    size_t count = json_array_size(roles.tests);

    if (count < 2 || (eh_is_cooperative(cell) && count <= eh_count_at(cell, "players")))
        return;
    if (eh_has_fixed_roles(cell) && !eh_same_agents(pool, cell))
        eh_say(page, EH_CONCLUSION,
               "The roles were fixed, so an agent's edge cannot be told from its role's.");
    else if (eh_has_fixed_roles(cell) && eh_text_is(cell, "seats", "fixed"))
        eh_say(page, EH_CONCLUSION,
               "Seats and roles were fixed, so a seat's edge cannot be told from its role's.");
    else
        conclude(page, roles);
}

static void conclude_rivals(eh_page *page, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    bool same = eh_same_agents(pool, cell);

    if (!same)
        conclude(page, standings_of(pool, cell, "agent"));
    if (same || eh_text_is(cell, "seats", "rotate"))
        conclude(page, standings_of(pool, cell, "seat"));
    else
        eh_say(page, EH_CONCLUSION,
               "The seats were fixed, so an agent's edge cannot be told from its seat's.");
}

void eh_conclude_cell(eh_page *page, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    eh_estimate unfinished = eh_figure_of(cell, "unfinished");

    if (unfinished.mean > 0)
        eh_say(page, EH_CONCLUSION,
               "%s of the games with %s are unfinished, and count as no win%s.",
               eh_mean_words(pool, unfinished, EH_PERCENT | EH_BRIEF), eh_lineup_words(pool, cell),
               unfinished.mean > EH_MOST_UNFINISHED
                   ? ". That is too many to judge seats, agents or cards"
                   : "");
    if (eh_is_cooperative(cell))
        eh_conclude_team(page, cell);
    if (unfinished.mean > EH_MOST_UNFINISHED)
        return;
    if (!eh_is_cooperative(cell) && eh_count_at(cell, "players") > 1)
        conclude_rivals(page, cell);
    conclude_roles(page, cell);
}
