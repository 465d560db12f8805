/* How a cell's games unfold: when they are decided, and the numbers of winners and losers. */
#include "page/plot.h"
#include "report/cell.h"

#include <string.h>

enum { MOST_COLUMNS = 6, MOST_IN_TERMINAL = 5, FEWEST_GAMES = 100, IN_PER_CENT = -1 };

typedef struct {
    eh_page *page;
    const eh_result *result;
    const eh_cell_result *cell;
    const char *groups[2];
    EH_LIST(int) columns; /* positions in the curves */
} section;

static const char *label_of(const section *at, const char *field)
{
    const char *score = at->result->about.score;

    return strcmp(field, EH_SCORE_TRACK) == 0 && score && score[0]
               ? score
               : eh_label_words(&at->page->pool, field);
}

/* "in 81% of the games the winner is ahead" */
static const char *lead_words(eh_pool *pool, const eh_course_result *course, int nth)
{
    const eh_lead_course *lead = course->lead;

    return eh_format(
        pool, "in %.0f%% of the games the winner %s%s", 100 * lead->wins.at[nth].mean,
        strcmp(lead->field, EH_SCORE_TRACK) == 0 && !lead->lowest
            ? "is ahead"
            : eh_format(pool, "has the %s %s", lead->lowest ? "lowest" : "highest", lead->field),
        course->over.at[nth] >= 0.005 ? " or has won" : "");
}

/* The position of the first turn that is no earlier, or else of the last. */
static int place_of(const eh_course_result *course, double turn)
{
    int nth = 0;

    while (nth < course->turns.count - 1 && !(course->turns.at[nth] >= turn))
        nth++;
    return nth;
}

const char *eh_decided_words(eh_pool *pool, const eh_course_result *course, double length)
{
    int decided = place_of(course, course->lead->decided);
    int half = place_of(course, floor(length / 2));

    if (course->lead->decided < length)
        return eh_format(pool, "the game is usually decided by turn %d, of about %.0f: by then, %s",
                         course->turns.at[decided], length, lead_words(pool, course, decided));
    return eh_format(
        pool, "the game usually stays open to its end, at about turn %.0f: after turn %d, %s",
        length, course->turns.at[half], lead_words(pool, course, half));
}

static void say_when_decided(const section *at)
{
    const eh_course_result *course = at->cell->course;

    if (course->games < FEWEST_GAMES)
        eh_say(at->page, EH_PARAGRAPH,
               "To tell when the game is decided takes at least %d games that have a winner.",
               FEWEST_GAMES);
    else
        eh_say(at->page, EH_PARAGRAPH, "T%s.",
               eh_decided_words(&at->page->pool, course, at->cell->length.median) + 1);
}

static eh_plot *add_plot(const section *at, eh_plot plot)
{
    eh_pool *pool = &at->page->pool;

    plot.kind = EH_CURVES;
    plot.x_label = "Turns played";
    plot.subtitle = eh_format(pool, "%s; %s. A game that is over stays as it ended.",
                              eh_lineup_words(pool, at->cell),
                              eh_counted(pool, at->cell->course->games, "game"));
    return eh_plot_add(at->page, plot);
}

static void add_curve(const section *at, eh_plot *plot, const char *series, eh_curve curve)
{
    for (int nth = 0; nth < at->cell->course->turns.count; nth++)
        EH_PUSH(&at->page->pool, plot->points,
                (eh_point){.series = series,
                           .x = at->cell->course->turns.at[nth],
                           .value = curve.at[nth]});
}

static eh_curve games_over(const section *at)
{
    eh_curve curve = {0};

    EH_EACH (over, at->cell->course->over)
        EH_PUSH(&at->page->pool, curve, (eh_estimate){.mean = *over, .low = NAN, .high = NAN});
    EH_PUSH(&at->page->pool, curve, (eh_estimate){.mean = 1});
    return curve;
}

static void plot_lead(const section *at)
{
    eh_plot *plot = add_plot(at, (eh_plot){.name = "decided",
                                           .title = "When the game is decided",
                                           .y_label = "Games (%)",
                                           .percent = true,
                                           .from_zero = true,
                                           .reference = EH_DECIDED_SHARE,
                                           .reference_label = "usually decided"});

    add_curve(at, plot, "the winner is ahead, or has won", at->cell->course->lead->wins);
    add_curve(at, plot, "already over", games_over(at));
}

static void plot_field(const section *at, const eh_field_course *field)
{
    const char *label = label_of(at, field->name);
    eh_plot *plot =
        add_plot(at, (eh_plot){.name = "course",
                               .title = eh_format(&at->page->pool, "%s, turn by turn", label),
                               .y_label = "Average for a player"});

    add_curve(at, plot, at->groups[0], field->winners);
    add_curve(at, plot, at->groups[1], field->losers);
}

/* The start, the ends of evenly spaced rounds while most games last, and the end of the game. */
static void choose_columns(section *at)
{
    const eh_course_result *course = at->cell->course;
    int players = at->cell->setup.players;
    int count = 1;

    while (count < course->turns.count && course->over.at[count] < 0.75)
        count++;

    int last = course->turns.at[count - 1];
    int step = last / MOST_COLUMNS + 1;

    step = last >= 3 * players ? (step - 1) / players * players + players : step;
    for (int nth = !course->fields.at->losers.at->n && !course->fields.at->winners.at->n;
         nth < count; nth++)
        if (course->turns.at[nth] / step >= at->columns.count)
            EH_PUSH(&at->page->pool, at->columns, nth);
    EH_PUSH(&at->page->pool, at->columns, course->turns.count);
}

static void add_row(const section *at, eh_part *grid, const char *label, const char *group,
                    eh_curve curve, int decimals)
{
    eh_pool *pool = &at->page->pool;

    EH_PUSH(pool, grid->cells, label);
    EH_PUSH(pool, grid->cells, group);
    EH_EACH (nth, at->columns) {
        double mean = curve.at[*nth].mean;

        EH_PUSH(pool, grid->cells,
                isnan(mean)               ? "-"
                : decimals == IN_PER_CENT ? eh_format(pool, "%.0f%%", 100 * mean)
                                          : eh_format(pool, "%.*f", decimals, mean));
    }
}

static int decimals_for(const eh_field_course *field)
{
    double largest = 0;

    for (int nth = 0; nth < field->winners.count; nth++)
        largest = fmax(largest,
                       fmax(fabs(field->winners.at[nth].mean), fabs(field->losers.at[nth].mean)));
    return (largest < 100) + (largest < 1);
}

static eh_part *open_table(const section *at)
{
    const eh_course_result *course = at->cell->course;
    eh_pool *pool = &at->page->pool;
    const char *header = "After turn|";
    const char *alignment = "ll";

    EH_EACH (nth, at->columns) {
        alignment = eh_format(pool, "%sr", alignment);
        header = *nth < course->turns.count
                     ? eh_format(pool, "%s|%d", header, course->turns.at[*nth])
                     : eh_format(pool, "%s|End", header);
    }
    return eh_grid(at->page, alignment, header);
}

static void add_tables(const section *at)
{
    const eh_course_result *course = at->cell->course;
    eh_part *grid = open_table(at);

    add_row(at, grid, "Games over", "", games_over(at), IN_PER_CENT);
    if (course->lead)
        add_row(at, grid, "Winner ahead", "", course->lead->wins, IN_PER_CENT);
    EH_EACH (field, course->fields) {
        if (field == course->fields.at + MOST_IN_TERMINAL)
            (grid = open_table(at))->detail = true;
        add_row(at, grid, label_of(at, field->name), at->groups[0], field->winners,
                decimals_for(field));
        add_row(at, grid, "", at->groups[1], field->losers, decimals_for(field));
    }
}

void eh_report_course(eh_page *page, const eh_result *result, const eh_cell_result *cell)
{
    const eh_course_result *course = cell->course;
    bool together = eh_is_cooperative(cell);
    section at = {page, result, cell, .groups = {"winners", "losers"}};

    if (!course)
        return;
    for (int lost = 0; together && lost < 2; lost++) {
        eh_curve curve = lost ? course->fields.at->losers : course->fields.at->winners;

        at.groups[lost] = eh_format(&page->pool, "%s %s",
                                    eh_counted(&page->pool, curve.at[curve.count - 1].n, "game"),
                                    lost ? "lost" : "won");
    }
    eh_say(page, EH_HEADING, "How a game unfolds");
    if (course->lead) {
        say_when_decided(&at);
        plot_lead(&at);
    } else if (!together) {
        eh_say(page, EH_PARAGRAPH,
               "None of the players' numbers reliably tells who has won, so none shows when the "
               "game is "
               "decided.");
    }
    choose_columns(&at);
    add_tables(&at);
    eh_say(page, EH_PARAGRAPH,
           "These are averages over %s that had a %s. One that is over stays as it ended.",
           eh_counted(&page->pool, course->games, "game"), together ? "result" : "winner");
    if (course->fields.count > MOST_IN_TERMINAL)
        eh_say(page, EH_LINE, "--detail shows %s.",
               eh_counted(&page->pool, course->fields.count - MOST_IN_TERMINAL, "more number"))
            ->brief_only = true;
    EH_EACH (field, course->fields)
        plot_field(&at, field);
}
