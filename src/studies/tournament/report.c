/* The report of a tournament: the ranking, then who beat whom. */
#include "report/report.h"
#include "core/words.h"
#include "page/plot.h"

#include <math.h>
#include <string.h>

enum { MOST_SENTENCES = 6, TERMINAL_ROWS = 30 };

/* Ratings that miss a pairing's interval by more than this do not describe it. */
static const double notable_miss = 0.03;

typedef struct {
    json_t *result, *cells, *ratings;
    int players;
    eh_strings agents; /* the strongest first */
    json_t **table;    /* the cell of each agent alone against each, or NULL */
} standings;

static const char *agent_of(const json_t *cell, size_t entry)
{
    const char *name = json_string_value(json_array_get(json_object_get(cell, "agents"), entry));

    return name ? name : "";
}

static standings standings_of(eh_pool *pool, json_t *result)
{
    standings all = {.result = result,
                     .cells = json_object_get(result, "cells"),
                     .ratings = json_object_get(result, "ratings")};
    size_t index = 0;
    json_t *entry = NULL;

    all.players = (int)eh_count_at(json_array_get(all.cells, 0), "players");
    json_array_foreach (all.ratings, index, entry)
        EH_PUSH(pool, all.agents, eh_text_at(entry, "agent"));
    all.table = eh_pool_take(pool, index * index, sizeof(json_t *));
    json_array_foreach (all.cells, index, entry) {
        int lone = eh_find(EH_NAMES(all.agents.at, all.agents.count), agent_of(entry, 0));
        int field = eh_find(EH_NAMES(all.agents.at, all.agents.count), agent_of(entry, 1));

        if (lone < 0 || field < 0)
            continue;
        all.table[lone * all.agents.count + field] = entry;
        if (all.players == 2)
            all.table[field * all.agents.count + lone] = entry;
    }
    return all;
}

static const json_t *cell_of(const standings *all, int row, int column)
{
    return all->table[row * all->agents.count + column];
}

/* Not defined if they did not meet. */
static eh_estimate share_of(const standings *all, int row, int column)
{
    const json_t *cell = cell_of(all, row, column);

    return eh_figure_of(cell, strcmp(agent_of(cell, 0), all->agents.at[row]) == 0
                                  ? "win_share.agent1"
                                  : "win_share.agent2");
}

/* A rough rating gets a sentence of its own: the usual mark would blame too few games. */
static eh_estimate unmarked(const json_t *entry, const char *key)
{
    eh_estimate estimate = eh_estimate_at(entry, key);

    estimate.rough = false;
    return estimate;
}

/* Between a place and the next. */
static const json_t *gap_below(const standings *all, int place)
{
    size_t index = 0;
    json_t *gap = NULL;

    json_array_foreach (json_object_get(all->result, "gaps"), index, gap)
        if (eh_text_is(gap, "agent", all->agents.at[place]) &&
            eh_text_is(gap, "against", all->agents.at[place + 1]))
            return gap;
    return NULL;
}

static bool leads_all(const standings *all, const char *agent)
{
    size_t index = 0;
    json_t *gap = NULL;
    int led = 0;

    json_array_foreach (json_object_get(all->result, "gaps"), index, gap)
        led += eh_text_is(gap, "agent", agent) && eh_text_is(gap, "verdict", "higher");
    return led == all->agents.count - 1;
}

static void conclude_gap(eh_page *page, const standings *all, int place)
{
    eh_pool *pool = &page->pool;
    const json_t *gap = gap_below(all, place);
    const char *upper = all->agents.at[place];
    const char *lower = all->agents.at[place + 1];
    eh_estimate lead = unmarked(gap, "difference");
    const char *size = eh_mean_words(pool, lead, 0);
    const char *range = eh_interval_words(pool, lead, 0);

    if (eh_text_is(gap, "verdict", "higher"))
        eh_say(page, EH_CONCLUSION, "%s%s %s by %s Elo (%s).", upper,
               leads_all(all, upper) ? " is the strongest, ahead of" : " leads", lower, size,
               range);
    else if (eh_text_is(gap, "verdict", "equivalent"))
        eh_say(page, EH_CONCLUSION, "%s and %s are level: %s Elo apart (%s).", upper, lower, size,
               range);
    else
        eh_say(page, EH_CONCLUSION, "These games do not separate %s and %s: %s Elo apart (%s).",
               upper, lower, size, range);
}

static void conclude_fit(eh_page *page, const standings *all)
{
    eh_pool *pool = &page->pool;
    const json_t *worst = NULL;
    double largest = notable_miss;
    size_t index = 0;
    json_t *cell = NULL;

    json_array_foreach (all->cells, index, cell) {
        eh_estimate share = eh_figure_of(cell, "win_share.agent1");
        double rated = eh_number_at(cell, "rated_share");
        /* Twice the interval's arms, since this is the worst of many. */
        double miss = fabs(rated - share.mean) - 2 * eh_half_width(share);

        if (miss > largest) {
            largest = miss;
            worst = cell;
        }
    }
    if (worst)
        eh_say(page, EH_CONCLUSION,
               "One rating each does not tell the whole story: %s wins %s against %s, where the "
               "ratings expect %.0f%%.",
               agent_of(worst, 0),
               eh_mean_words(pool, eh_figure_of(worst, "win_share.agent1"), EH_PERCENT | EH_BRIEF),
               agent_of(worst, 1), 100 * eh_number_at(worst, "rated_share"));
}

static void conclude(eh_page *page, const standings *all)
{
    if (eh_text_is(gap_below(all, 0), "verdict", "withheld")) {
        eh_say(page, EH_CONCLUSION,
               "Too many games are unfinished to rank the agents. The ratings count each such "
               "game as a tie, which makes agents look alike.");
        return;
    }
    for (int place = 0; place < EH_MIN(all->agents.count - 1, MOST_SENTENCES); place++)
        conclude_gap(page, all, place);
    if (eh_estimate_at(json_array_get(all->ratings, 0), "elo").rough)
        eh_say(page, EH_CONCLUSION,
               "Some agents won every game against the rest, so their true lead may be far larger "
               "than these ratings and their intervals.");
    conclude_fit(page, all);
}

static const char *subtitle_of(eh_pool *pool, const standings *all)
{
    return eh_format(pool, "%d players; %s a pairing; seats rotated", all->players,
                     eh_counted(pool, eh_count_at(json_array_get(all->cells, 0), "games"), "game"));
}

static void add_ratings(eh_page *page, const standings *all)
{
    eh_pool *pool = &page->pool;

    eh_say(page, EH_HEADING, "Ratings");

    eh_plot *plot = eh_plot_add(
        page, (eh_plot){.kind = EH_INTERVALS,
                        .name = "ratings",
                        .title = "Ratings",
                        .subtitle = eh_format(pool, "%s; 95%% intervals", subtitle_of(pool, all)),
                        .x_label = "Rating (Elo)",
                        .reference_label = "average"});
    eh_part *grid = eh_grid(page, "lrrr", "|Elo|95% interval|Games");

    for (int place = 0; place < all->agents.count; place++) {
        eh_estimate elo = unmarked(json_array_get(all->ratings, (size_t)place), "elo");

        EH_ROW(page, grid, all->agents.at[place], eh_mean_words(pool, elo, EH_SIGNED),
               eh_interval_words(pool, elo, 0), eh_grouped(pool, elo.n));
        EH_PUSH(pool, plot->points, (eh_point){.row = all->agents.at[place], .value = elo});
    }
    eh_say(page, EH_PARAGRAPH,
           "The ratings average 0. A lead of 100 means 1.8 times another player's chance to win, "
           "and one of 400 means 10 times.");
}

static void plot_table(eh_page *page, const standings *all)
{
    eh_pool *pool = &page->pool;
    eh_plot *plot = eh_plot_add(
        page, (eh_plot){.kind = EH_HEAT,
                        .name = "tournament",
                        .title = "Win share of each agent against each",
                        .subtitle = subtitle_of(pool, all),
                        .x_label = all->players == 2 ? "Opponent" : "In all other seats",
                        .y_label = all->players == 2 ? "Agent" : "Playing alone",
                        .value_label = "Win share (%)",
                        .percent = true,
                        .reference = 1.0 / all->players,
                        .reference_label = "fair share"});

    for (int row = 0; row < all->agents.count; row++) {
        bool played = false;

        for (int column = 0; column < all->agents.count; column++)
            played |= cell_of(all, row, column) != NULL;
        for (int column = 0; played && column < all->agents.count; column++)
            EH_PUSH(pool, plot->points,
                    (eh_point){.row = all->agents.at[row],
                               .column = all->agents.at[column],
                               .value = share_of(all, row, column)});
    }
}

static void add_results(eh_page *page, const standings *all)
{
    eh_pool *pool = &page->pool;

    page->detail = json_array_size(all->cells) > TERMINAL_ROWS;
    if (all->players == 2)
        eh_say(page, EH_HEADING, "Results");
    else
        eh_say(page, EH_HEADING, "Results, alone against %d of the other (a fair share is %.3g%%)",
               all->players - 1, 100.0 / all->players);
    plot_table(page, all);

    eh_part *grid = eh_grid(page, "llrrrr", "Agent|Against|Win share|95% interval|Ties|Turns");

    for (int row = 0; row < all->agents.count; row++) {
        for (int column = all->players == 2 ? row : 0; column < all->agents.count; column++) {
            const json_t *cell = cell_of(all, row, column);
            eh_estimate share = share_of(all, row, column);

            if (cell)
                EH_ROW(page, grid, all->agents.at[row], all->agents.at[column],
                       eh_mean_words(pool, share, EH_PERCENT),
                       eh_interval_words(pool, share, EH_PERCENT),
                       eh_mean_words(pool, eh_figure_of(cell, "tie"), EH_PERCENT | EH_BRIEF),
                       eh_mean_words(pool, eh_figure_of(cell, "turns"), EH_BRIEF));
        }
    }
    if (page->detail) {
        page->detail = false;
        eh_say(page, EH_LINE, "--out and --json give the results of all %s.",
               eh_counted(pool, json_array_size(all->cells), "pairing"));
    }
}

void eh_report_tournament(eh_page *page, json_t *result)
{
    standings all = standings_of(&page->pool, result);

    if (all.agents.count < 2)
        return;
    conclude(page, &all);
    add_ratings(page, &all);
    add_results(page, &all);
}
