/* The report of a tournament: who beats whom, and then the ratings. */
#include "studies/tournament/report.h"

#include "core/words.h"
#include "formats/csv.h"
#include "page/plot.h"
#include "report/cell.h"
#include "report/tidy.h"
#include "stats/distribution.h"

#include <math.h>
#include <string.h>

enum { MOST_SENTENCES = 6, TERMINAL_ROWS = 30 };

/* Ratings that miss a pairing's interval by more than this do not describe it. */
static const double notable_miss = 0.03;

typedef struct {
    const eh_result *result;
    const eh_tournament_result *own;
    int players;
    eh_strings agents;            /* the strongest first */
    const eh_cell_result **table; /* the cell of each agent alone against each, or NULL */
} standings;

static standings standings_of(eh_pool *pool, const eh_result *result)
{
    standings all = {.result = result, .own = result->own};

    all.players = result->cells.at->setup.players;
    EH_EACH (entry, all.own->ratings)
        EH_PUSH(pool, all.agents, entry->agent);
    all.table = eh_pool_take(pool, (size_t)all.agents.count * (size_t)all.agents.count,
                             sizeof(eh_cell_result *));
    EH_EACH (entry, result->cells) {
        int lone = eh_find(EH_NAMES(all.agents.at, all.agents.count), entry->setup.agents.at[0]);
        int field = eh_find(EH_NAMES(all.agents.at, all.agents.count), entry->setup.agents.at[1]);

        if (lone < 0 || field < 0)
            continue;
        all.table[lone * all.agents.count + field] = entry;
        if (all.players == 2)
            all.table[field * all.agents.count + lone] = entry;
    }
    return all;
}

static const eh_cell_result *cell_of(const standings *all, int row, int column)
{
    return all->table[row * all->agents.count + column];
}

/* Not defined if they did not meet. */
static eh_estimate share_of(const standings *all, int row, int column)
{
    const eh_cell_result *cell = cell_of(all, row, column);

    if (!cell)
        return EH_NO_ESTIMATE;
    return eh_figure_of(
        cell,
        EH_FIGURE(EH_AGENT_SHARE,
                  .number = strcmp(cell->setup.agents.at[0], all->agents.at[row]) == 0 ? 1 : 2));
}

/* A rough rating gets a sentence of its own: the usual mark would blame too few games. */
static eh_estimate unmarked(eh_estimate estimate)
{

    estimate.rough = false;
    return estimate;
}

/* Between a place and the next. */
static const eh_test *gap_below(const standings *all, int place)
{
    return &all->own->gaps.at[place * all->agents.count - place * (place + 1) / 2].test;
}

/* 1 if the row surely wins more than its share against the column, -1 if less, and else 0. */
static int edge_of(const standings *all, int row, int column)
{
    const eh_cell_result *cell = cell_of(all, row, column);
    const eh_test *test = cell ? &cell->fairness.agents.at->test : NULL;

    if (!test || !eh_has_moved(test) || test->p * all->result->cells.count >= EH_ALPHA)
        return 0;
    return (test->verdict == EH_HIGHER) ==
                   (strcmp(cell->setup.agents.at[0], all->agents.at[row]) == 0)
               ? 1
               : -1;
}

static bool beats(const standings *all, int one, int other)
{
    return edge_of(all, one, other) > edge_of(all, other, one);
}

static bool is_strongest(const standings *all, int place)
{
    int led = 0;

    EH_EACH (gap, all->own->gaps)
        led += strcmp(gap->agent, all->agents.at[place]) == 0 && gap->test.verdict == EH_HIGHER;
    for (int other = 0; other < all->agents.count; other++)
        led -= beats(all, other, place);
    return led == all->agents.count - 1;
}

/* The end of a sentence: what their own games show. */
static const char *meeting_words(eh_pool *pool, const standings *all, int one, int other)
{
    eh_strings shares = {0};

    for (int turn = 0; turn < 1 + (all->players > 2); turn++) {
        int lone = turn ? other : one;
        eh_estimate share = share_of(all, lone, turn ? one : other);

        if (!share.n)
            continue;

        double fair = cell_of(all, lone, turn ? one : other)->fairness.fair_share;

        EH_PUSH(pool, shares,
                eh_format(pool, "%s wins %s %s", all->agents.at[lone],
                          eh_amount_words(pool, share, EH_PERCENT),
                          all->players == 2 ? "of their games"
                                            : eh_format(pool, "where %.0f%% is fair", 100 * fair)));
    }
    if (!shares.count)
        return ", going by their games against others";
    if (all->players == 2)
        return eh_format(pool, ": %s", shares.at[0]);
    return eh_format(pool, ": alone against %d of the other, %s", all->players - 1,
                     eh_join_words(pool, shares, "and"));
}

static void conclude_gap(eh_page *page, const standings *all, int place)
{
    eh_verdict verdict = gap_below(all, place)->verdict;
    const char *upper = all->agents.at[place];
    const char *lower = all->agents.at[place + 1];
    const char *games = meeting_words(&page->pool, all, place, place + 1);
    const char *best = is_strongest(all, place) ? " is the strongest, and" : "";

    if (beats(all, place, place + 1))
        eh_say(page, EH_CONCLUSION, "%s%s beats %s%s.", upper, best, lower, games);
    else if (beats(all, place + 1, place))
        eh_say(page, EH_CONCLUSION, "%s beats %s, though it is rated no higher%s.", lower, upper,
               meeting_words(&page->pool, all, place + 1, place));
    else if (edge_of(all, place, place + 1))
        eh_say(page, EH_CONCLUSION, "Of %s and %s, it %s to be the odd one out%s.", upper, lower,
               edge_of(all, place, place + 1) > 0 ? "pays" : "hurts", games);
    else if (verdict == EH_HIGHER)
        eh_say(page, EH_CONCLUSION, "%s%s does better than %s over all%s.", upper, best, lower,
               games);
    else if (verdict == EH_EQUIVALENT && !eh_pairing_is_uneven(all->result, upper, lower))
        eh_say(page, EH_CONCLUSION, "%s and %s are level%s.", upper, lower, games);
    else
        eh_say(page, EH_CONCLUSION, "These games do not separate %s and %s%s.", upper, lower,
               games);
}

static bool in_cycle(const standings *all, int place)
{
    const eh_cycle *cycle = all->own->cycle;

    return cycle &&
           eh_find(EH_NAMES(cycle->order.at, cycle->order.count), all->agents.at[place]) >= 0;
}

static void conclude_fit(eh_page *page, const standings *all)
{
    eh_pool *pool = &page->pool;
    const eh_cell_result *worst = NULL;
    double largest = notable_miss;

    EH_EACH (cell, all->result->cells) {
        eh_estimate share = eh_figure_of(cell, EH_FIGURE(EH_AGENT_SHARE, .number = 1));
        double rated = *cell->rated_share;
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
               worst->setup.agents.at[0],
               eh_amount_words(pool, eh_figure_of(worst, EH_FIGURE(EH_AGENT_SHARE, .number = 1)),
                               EH_PERCENT),
               worst->setup.agents.at[1], 100 * *worst->rated_share);
}

static void conclude(eh_page *page, const standings *all)
{
    if (gap_below(all, 0)->verdict == EH_WITHHELD) {
        eh_say(page, EH_CONCLUSION,
               "Too many games are unfinished to rank the agents. The ratings count each such "
               "game as a tie, which makes agents look alike.");
        return;
    }
    if (all->own->cycle)
        eh_say(page, EH_CONCLUSION, "There is a cycle, which no ranking can show: %s. %s",
               eh_cycle_words(&page->pool, all->own->cycle),
               eh_mix_words(&page->pool, all->own->cycle, all->players));
    for (int place = 0; place < EH_MIN(all->agents.count - 1, MOST_SENTENCES); place++)
        if (!in_cycle(all, place) || !in_cycle(all, place + 1))
            conclude_gap(page, all, place);
    if (!all->own->cycle)
        conclude_fit(page, all);
}

static const char *subtitle_of(eh_pool *pool, const standings *all)
{
    return eh_format(pool, "%d players; %s a pairing; seats rotated", all->players,
                     eh_counted(pool, all->result->cells.at->games, "game"));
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
                        .x_label = "Rating",
                        .reference_label = "average"});
    eh_part *grid = eh_grid(page, "lrR", "|Rating|Games");

    for (int place = 0; place < all->agents.count; place++) {
        eh_estimate elo = unmarked(all->own->ratings.at[place].elo);

        EH_ROW(page, grid, all->agents.at[place], eh_plus_minus(pool, elo, EH_SIGNED),
               eh_grouped(pool, elo.n));
        EH_PUSH(pool, plot->points, (eh_point){.row = all->agents.at[place], .value = elo});
    }
    eh_say(page, EH_PARAGRAPH,
           "The ratings are on the scale of chess, and average 0. A lead of 100 means 1.8 times "
           "another player's chance to win, and one of 400 means 10 times.%s%s",
           all->own->cycle ? " They hide the cycle, so go by the results." : "",
           all->own->ratings.at->elo.rough
               ? " Some agents won every game against the rest, so their true lead may be far "
                 "larger than these ratings and their intervals."
               : "");
}

/* Where sides win, a game hands out several wins. */
static double fair_share(const standings *all)
{
    double sum = 0;

    if (!all->result->cells.at->fairness.sides.count)
        return 1.0 / all->players;
    EH_EACH (cell, all->result->cells)
        sum += cell->fairness.fair_share;
    return sum / all->result->cells.count;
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
                        .reference = fair_share(all),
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

    page->detail = all->result->cells.count > TERMINAL_ROWS;
    if (all->players == 2)
        eh_say(page, EH_HEADING, "Results");
    else
        eh_say(page, EH_HEADING, "Results, alone against %d of the other", all->players - 1);
    plot_table(page, all);

    eh_part *grid = eh_grid(page, all->players == 2 ? "llbrr" : "llbrrr",
                            "Agent|Against|Wins|Ties|Turns|Fair share");

    grid->sortable = true;

    for (int row = 0; row < all->agents.count; row++) {
        for (int column = all->players == 2 ? row : 0; column < all->agents.count; column++) {
            const eh_cell_result *cell = cell_of(all, row, column);
            eh_estimate share = share_of(all, row, column);

            if (cell)
                EH_ROW(page, grid, all->agents.at[row], all->agents.at[column],
                       eh_plus_minus(pool, share, EH_PERCENT),
                       eh_amount_words(pool, eh_figure_of(cell, EH_FIGURE(EH_TIES)), EH_PERCENT),
                       eh_amount_words(pool, eh_figure_of(cell, EH_FIGURE(EH_TURNS)), 0),
                       eh_format(pool, "%.0f%%", 100 * cell->fairness.fair_share));
        }
    }
    if (page->detail) {
        page->detail = false;
        eh_say(page, EH_LINE, "--detail gives the results of all %s.",
               eh_counted(pool, all->result->cells.count, "pairing"))
            ->brief_only = true;
    }
}

static void report(eh_page *page, const eh_result *result)
{
    standings all = standings_of(&page->pool, result);

    conclude(page, &all);
    add_results(page, &all);
    add_ratings(page, &all);
}

static void tabulate(eh_text *csv, const eh_result *result)
{
    const eh_tournament_result *own = result->own;

    if (own->ratings.count)
        eh_text_add(csv, "agent,elo," EH_ESTIMATE_COLUMNS "\n");
    EH_EACH (rating, own->ratings) {
        eh_csv_text(csv, rating->agent);
        eh_tidy_estimate(csv, rating->elo);
        eh_text_add(csv, "\n");
    }
}

const eh_reporter eh_tournament_reporter = {
    .body = report, .table_name = "ratings.csv", .table = tabulate};
