/* The report of a tuning: the advice, how sure it is, and what else was tried. */
#include "studies/tune/report.h"

#include "core/words.h"
#include "report/expect.h"

#include <math.h>

enum { TERMINAL_ROWS = 5, MOST_COLUMNS = 2, MOST_SPELT_OUT = 3 };

const char *eh_changes_words(eh_pool *pool, eh_entries changes)
{
    if (changes.count > MOST_SPELT_OUT)
        return eh_format(pool, "%s and %d more changes",
                         eh_settings_words(pool, (eh_entries){changes.at, 1, 1}),
                         changes.count - 1);
    return changes.count ? eh_settings_words(pool, changes) : "no change";
}

static unsigned style_of(const eh_goal *goal)
{
    if (eh_kind_of_goal(goal))
        return EH_POINTS | EH_SIGNED;
    return goal->range.share ? EH_PERCENT : 0;
}

static const char *aim_words(eh_pool *pool, const eh_goal *goal)
{
    double scale = style_of(goal) ? 100 : 1;
    double margin = goal->margin * scale;

    if (eh_kind_of_goal(goal))
        return eh_format(pool, "within %.6g in 100", margin);
    if (isnan(goal->value))
        return eh_range_words(pool, goal->range);
    return eh_format(pool, "%.12g \u00b1 %.6g%s", goal->value * scale, margin,
                     style_of(goal) ? "%" : "");
}

/* Of a fair goal: "seat 2", or a role's or card's name. */
static const char *whose(eh_pool *pool, const eh_goal_reading *reading)
{
    if (reading->card)
        return reading->card;
    return reading->role ? reading->role : eh_format(pool, "seat %d", reading->seat);
}

/* "71.6 ± 0.2", "seat 2 +1.3 ± 0.4" */
static const char *reading_words(eh_pool *pool, const eh_goal *goal, const eh_goal_reading *reading)
{
    eh_estimate estimate = reading->estimate;
    const char *amount = eh_plus_minus(pool, estimate, style_of(goal));

    return eh_kind_of_goal(goal) && !isnan(estimate.mean)
               ? eh_format(pool, "%s %s", whose(pool, reading), amount)
               : amount;
}

/* What the winner gives on each goal that it is not shown to meet. */
static const char *findings_of(eh_pool *pool, const eh_result *result)
{
    eh_strings clauses = {0};

    for (int index = 0; index < eh_tuning_of(result)->goals.count; index++) {
        const eh_goal *goal = &eh_tuning_of(result)->goals.at[index];

        const eh_goal_reading *reading = &eh_tuning_of(result)->best->goals.at[index];
        eh_estimate estimate = reading->estimate;
        bool cards = eh_kind_of_goal(goal) == EH_CARDS_GOAL;

        if (reading->standing == EH_MET)
            continue;
        if (isnan(estimate.low))
            EH_PUSH(pool, clauses, eh_format(pool, "too few games gave %s", goal->figure));
        else if (eh_kind_of_goal(goal))
            EH_PUSH(
                pool, clauses,
                eh_format(pool, "%s %s %s %s than %s, and should be %s", whose(pool, reading),
                          cards ? "is worth" : "wins",
                          eh_amount_words(pool, eh_magnitude(estimate), EH_IN_100 | EH_WITH_RANGE),
                          estimate.mean < 0 ? "less" : "more",
                          cards ? "the average card" : "its fair share", aim_words(pool, goal)));
        else
            EH_PUSH(pool, clauses,
                    eh_format(pool, "%s is %s, and should be %s", goal->figure,
                              eh_amount_words(pool, estimate, style_of(goal) | EH_WITH_RANGE),
                              aim_words(pool, goal)));
    }
    return eh_join(pool, clauses, "; ");
}

static const char *cure_of(const eh_result *result)
{
    if (eh_plan_entry_of(result, "precision"))
        return "A finer --precision";
    return eh_plan_entry_of(result, "games") ? "More --games" : "A larger --budget";
}

static void conclude_short(eh_page *page, const eh_result *result, const char *goals,
                           const char *agents, const char *change)
{
    eh_pool *pool = &page->pool;
    const eh_tune_result *tuning = eh_tuning_of(result);
    eh_strings hopes = {0};

    for (int i = 1; i < tuning->candidates.count && hopes.count < MOST_SPELT_OUT; i++)
        if (tuning->candidates.at[i].standing != EH_MISSED && !tuning->best->held.count)
            EH_PUSH(pool, hopes, eh_changes_words(pool, tuning->candidates.at[i].changes));
    eh_say(page, EH_CONCLUSION,
           "The budget ran out before anything was shown to meet the %s with %s. The best so far, "
           "%s, falls short: %s.",
           goals, agents, change, findings_of(pool, result));
    eh_say(page, EH_CONCLUSION, "%s%sRun it again with %s.", eh_join_words(pool, hopes, "or"),
           hopes.count ? " may yet do. " : "",
           eh_plan_entry_of(result, "precision") ? "a finer --precision"
           : eh_plan_entry_of(result, "games")
               ? "more --games, and a larger --budget if you gave one"
               : eh_format(pool, "a larger budget, such as --budget %.0fk",
                           ceil((double)tuning->search.budget / 200)));
}

static void conclude_winner(eh_page *page, const eh_result *result, const char *agents)
{
    eh_pool *pool = &page->pool;
    const eh_tuned_winner *best = eh_tuning_of(result)->best;
    const char *goals = eh_tuning_of(result)->goals.count > 1 ? "goals" : "goal";
    const char *change = best->changes.count > MOST_SPELT_OUT
                             ? eh_format(pool, "a set of %d changes", best->changes.count)
                         : best->flags[0] ? eh_changes_words(pool, best->changes)
                                          : "the game as it stands";
    const char *findings = findings_of(pool, result);

    if (best->standing == EH_MET)
        eh_say(page, EH_CONCLUSION, "With %s, %s meets the %s.", agents, change, goals);
    else if (best->standing == EH_NOT_MEASURED)
        eh_say(page, EH_CONCLUSION,
               "With %s, %s led the race, but it was not measured again: that is no advice yet.",
               agents, change);
    else if (best->standing == EH_TOO_UNFINISHED)
        eh_say(page, EH_CONCLUSION,
               "Nothing is shown to meet the %s. With %s, %s led the race, but too many of its "
               "fresh games did not finish.",
               goals, agents, change);
    else if (best->standing == EH_MISSED && eh_tuning_of(result)->search.ran_out)
        conclude_short(page, result, goals, agents, change);
    else if (best->standing == EH_MISSED)
        eh_say(page, EH_CONCLUSION,
               "Nothing was found that meets the %s with %s. The nearest is %s: %s.%s", goals,
               agents, change, findings,
               best->held.count ? "" : " Try other values or keys in --vary.");
    else
        eh_say(page, EH_CONCLUSION,
               "Nothing is shown to meet the %s with %s, but %s may: %s. %s would settle that.",
               goals, agents, change, findings, cure_of(result));
}

static void conclude_rechecks(eh_page *page, const eh_result *result)
{
    static const struct {
        const char *start, *words;
    } sentences[] = {
        [EH_RECHECK_REVERSES] =
            {"Warning: with", "the advice reverses: the change takes the game farther from a goal"},
        [EH_RECHECK_WITHHELD] = {"Warning: with", "too many of its games do not finish"},
        [EH_RECHECK_MISSES] = {"Warning: with", "it misses a goal"},
        [EH_RECHECK_HELPS] = {"With",
                              "it comes nearer than before, but is not shown to be on target"},
        [EH_RECHECK_HOLDS] = {"With", "it is on target"},
        [EH_RECHECK_UNDECIDED] = {"With",
                                  "there were too few games to tell whether it is on target"},
    };

    EH_EACH (check, eh_tuning_of(result)->rechecks) {

        bool still_missed = check->verdict == EH_RECHECK_HELPS && check->standing == EH_MISSED;

        eh_say(page, EH_CONCLUSION, "%s %s%s, %s.", sentences[check->verdict].start,
               eh_agents_words(&page->pool, check->agents, eh_is_cooperative(result->cells.at)),
               check->role == EH_NAMED_AGENTS
                   ? ""
                   : eh_format(&page->pool, " (%s)", eh_recheck_role_names[check->role]),
               still_missed ? "it comes nearer than before, but misses a goal"
                            : sentences[check->verdict].words);
    }
}

static void add_trial_row(eh_page *page, eh_part *grid, const eh_goal *goal,
                          const eh_recheck_result *who, bool together,
                          const eh_goal_reading *before, const eh_goal_reading *after)
{
    eh_pool *pool = &page->pool;
    const char *agents = who->agents.count && eh_same_agents(who->agents)
                             ? who->agents.at[0]
                             : eh_agents_words(pool, who->agents, together);

    EH_ROW(page, grid, agents, eh_grouped(pool, who->games), reading_words(pool, goal, before),
           reading_words(pool, goal, after), eh_attainment_names[after->standing]);
}

static void add_trials(eh_page *page, const eh_result *result, const eh_cell_result *cell)
{

    for (int index = 0; index < eh_tuning_of(result)->goals.count; index++) {
        const eh_goal *goal = &eh_tuning_of(result)->goals.at[index];

        eh_say(page, EH_HEADING, "On fresh games: %s, %s",
               eh_kind_of_goal(goal) == EH_CARDS_GOAL   ? "the card farthest from the average"
               : eh_kind_of_goal(goal) == EH_ROLES_GOAL ? "the role farthest from the fair share"
               : eh_kind_of_goal(goal)                  ? "the seat farthest from the fair share"
                                                        : goal->figure,
               aim_words(&page->pool, goal));

        eh_part *grid = eh_grid(page, "lrrrl", "Agents|Games|Before|After|Goal");

        add_trial_row(page, grid, goal,
                      &(eh_recheck_result){.agents = cell->setup.agents, .games = cell->games},
                      eh_is_cooperative(cell), &eh_tuning_of(result)->baseline.goals.at[index],
                      &eh_tuning_of(result)->best->goals.at[index]);
        EH_EACH (check, eh_tuning_of(result)->rechecks) {
            add_trial_row(page, grid, goal, check, eh_is_cooperative(cell),
                          &check->baseline.at[index], &check->best.at[index]);
        }
    }
}

static void add_side_effects(eh_page *page, const eh_result *result, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    const eh_cell_result *baseline = &result->cells.at[0];
    EH_LIST(eh_figure_id) figures = {0};
    bool rivals = !eh_is_cooperative(cell);

    EH_EACH (figure, cell->figures)
        if (eh_is_ending(figure->id) || (rivals && figure->id.kind == EH_SEAT_SHARE))
            EH_PUSH(pool, figures, figure->id);
    EH_EACH (standing, cell->fairness.roles)
        EH_PUSH(pool, figures, EH_FIGURE(EH_ROLE_SHARE, .subject = standing->role));
    EH_PUSH(pool, figures, EH_FIGURE(EH_TURNS));
    if (rivals)
        EH_PUSH(pool, figures, EH_FIGURE(EH_TIES));
    EH_PUSH(pool, figures, EH_FIGURE(EH_UNFINISHED));
    eh_say(page, EH_HEADING, "The game before and after, with %s", eh_lineup_words(pool, cell));

    eh_part *grid = eh_grid(page, "lrr", "|Before|After");

    EH_EACH (figure, figures) {
        eh_legend_entry entry = eh_legend_of(result->legend, *figure);
        unsigned style = entry.share ? EH_PERCENT : 0;

        EH_ROW(page, grid, entry.label, eh_plus_minus(pool, eh_figure_of(baseline, *figure), style),
               eh_plus_minus(pool, eh_figure_of(cell, *figure), style));
    }
}

static void add_candidates(eh_page *page, const eh_result *result, int most, int goals)
{
    eh_pool *pool = &page->pool;
    eh_strings row = {0};

    EH_PUSH(pool, row, "Change");
    EH_PUSH(pool, row, "Games");
    for (int goal = 0; goal < goals; goal++)
        EH_PUSH(pool, row, eh_tuning_of(result)->goals.at[goal].figure);

    eh_part *grid = eh_grid(page, eh_format(pool, "lr%.*s", goals, "rrrrrrrr"), "");

    grid->brief_only = !page->detail;
    for (int column = 0; column < row.count; column++)
        grid->cells.at[column] = row.at[column];
    for (int i = 0; i < EH_MIN(eh_tuning_of(result)->candidates.count, most); i++) {
        const eh_candidate_result *each = &eh_tuning_of(result)->candidates.at[i];

        row.at[0] = eh_changes_words(pool, each->changes);
        row.at[1] = eh_grouped(pool, each->games);
        for (int goal = 0; goal < goals; goal++)
            row.at[2 + goal] =
                reading_words(pool, &eh_tuning_of(result)->goals.at[goal], &each->goals.at[goal]);
        eh_grid_add(page, grid, row.at, row.count);
    }
}

static void add_race(eh_page *page, const eh_result *result)
{
    int goals = eh_tuning_of(result)->goals.count;

    bool brief = eh_tuning_of(result)->best->changes.count <= MOST_SPELT_OUT;

    eh_say(page, EH_HEADING, "The best few in the race");
    if (brief)
        add_candidates(page, result, TERMINAL_ROWS, EH_MIN(goals, MOST_COLUMNS));
    page->detail = true;
    add_candidates(page, result, INT32_MAX, EH_MIN(goals, 8));
    page->detail = !brief;
    eh_say(page, EH_PARAGRAPH,
           "These games picked the leaders, and so flatter them. Among equals, the smallest "
           "change wins.");
    page->detail = false;
}

static void add_search(eh_page *page, const eh_search_result *search)
{
    eh_pool *pool = &page->pool;
    double size = search->size;

    eh_say(page, EH_PARAGRAPH, "Tried %s of %s, in %s of a budget of %s.%s",
           eh_grouped(pool, search->tried),
           size >= 0 && size < 1e15 ? eh_counted(pool, (uint64_t)size, "candidate")
                                    : "countless candidates",
           eh_counted(pool, search->spent, "game"), eh_grouped(pool, search->budget),
           (double)search->tried >= size ? "" : " A better one may be among the rest.");
    EH_EACH (example, search->examples) {
        uint64_t count = search->rejected.by_fate[example->kind];

        eh_say(page, EH_LINE, "Rejected %s %s%s %s (%s).", eh_counted(pool, count, "candidate"),
               example->kind == EH_INVALID   ? "for invalid rules"
               : example->kind == EH_ENDLESS ? "for unfinished games"
                                             : "for lack of a figure",
               count > 1 ? ", such as" : ":", eh_changes_words(pool, example->changes),
               example->reason);
    }
}

static void add_flags(eh_page *page, const eh_result *result)
{
    const eh_tuned_winner *best = eh_tuning_of(result)->best;

    if (!best->flags[0])
        return;
    eh_say(page, EH_PARAGRAPH, "To %s it%s:", best->standing == EH_MET ? "adopt" : "try",
           eh_plan_entry_of(result, "set") || eh_plan_entry_of(result, "deck") ||
                   eh_plan_entry_of(result, "players")
               ? ", add after your own flags"
               : "");
    eh_say(page, EH_COMMAND, "%s", best->flags);
    if (best->sheets.count)
        eh_say(page, EH_LINE, "The folder of --out gets your cards with these changes, as %s.",
               eh_join_words(&page->pool, best->sheets, "and"));
}

static void report(eh_page *page, const eh_result *result)
{
    const eh_cell_result *winner = result->cells.at + 1;

    if (!result->cells.at->games && !eh_tuning_of(result)->search.games)
        return;
    if (eh_tuning_of(result)->best) {
        conclude_winner(page, result, eh_lineup_words(&page->pool, winner));
        eh_conclude_evened_cards(page, result);
        conclude_rechecks(page, result);
        add_flags(page, result);
        if (winner->games) {
            eh_add_evened_cards(page, result);
            add_trials(page, result, winner);
            add_side_effects(page, result, winner);
        }
        add_race(page, result);
        eh_plot_tuning(page, result);
    } else if (result->complete) {
        eh_say(page, EH_CONCLUSION,
               "Nothing meets the goals with %s: no candidate that was tried has valid rules, "
               "finishes its games and has the goals' figures.",
               eh_lineup_words(&page->pool, &result->cells.at[0]));
    }
    add_search(page, &eh_tuning_of(result)->search);
}

static const char *extent_of(eh_pool *pool, const eh_result *result)
{
    return eh_format(pool, "%s in all, %s",
                     eh_counted(pool, eh_tuning_of(result)->search.spent, "game"),
                     eh_counted(pool, result->cells.at->setup.players, "player"));
}

const eh_reporter eh_tune_reporter = {
    .body = report, .extent = extent_of, .needs_no_games = true, .offers_learner = true};
