/* Does an early leader run away with the game, and can the last player come back? */
#include "analysis/course.h"
#include "report/cell.h"
#include "studies/audit/gauge.h"

#include <string.h>

static const eh_gauge runaway = {.check = "runaway",
                                 .figure = {.kind = EH_FLOW, .subject = "early_leader"},
                                 .title = "How the leader after a quarter of the game fares",
                                 .axis = "Win share (%)",
                                 .before = "whoever leads after a quarter of the game wins ",
                                 .fault = "an early lead decides the game",
                                 .after = "",
                                 .percent = true,
                                 .limits = {1, {0.75, 0.85, 0.95}},
                                 .needs_winners = true};

static const eh_gauge comeback = {.check = "comeback",
                                  .figure = {.kind = EH_FLOW, .subject = "comeback"},
                                  .title = "How the last player at half time fares",
                                  .axis = "Win share (%)",
                                  .before = "whoever is last at half time comes back to win ",
                                  .fault = "there is no way back",
                                  .after = "",
                                  .percent = true,
                                  .limits = {-1, {0.25, 0.1, 0.02}},
                                  .of_fair_share = true,
                                  .needs_winners = true};

/* NULL unless one of the players' numbers tells who leads at the main table. */
static const eh_course_result *course_of(const eh_audit *audit)
{
    const eh_trial *main = audit->main;

    if (!eh_trial_has_winners(main))
        return NULL;

    const eh_course_result *course =
        eh_course_summary(audit->pool, main->cell, &main->job->totals.cells[main->index].course);

    return course && course->lead && course->games >= EH_FEWEST_GAMES ? course : NULL;
}

static void find_when_decided(eh_audit *audit, const eh_course_result *course)
{
    const eh_trial *main = audit->main;
    int length = eh_histogram_percentile(&main->job->totals.cells[main->index].turns, 50);
    double decided = course->lead->decided;
    const char *headline =
        eh_headline_at(audit, main, eh_decided_words(audit->pool, course, length));

    EH_PUSH(audit->pool, audit->findings,
            (eh_finding){.check = "decided",
                         .severity = 4 * decided <= length ? EH_LOW : EH_INFO,
                         .headline = headline,
                         .text = headline,
                         .unsure = !eh_table_tells(main),
                         .trial = main,
                         .figure = EH_FIGURE(EH_TURNS),
                         .effect = {decided, NAN, NAN, NAN, course->games, false},
                         .evidence = "",
                         .command = eh_dig(audit, "run", main, 1, "")});
}

/* The gauges take the highest score for the leader's, so the course stands in where that is wrong.
 */
static void conclude(eh_audit *audit, void *own)
{
    const eh_course_result *course = course_of(audit);

    (void)own;
    if (course && (course->lead->lowest || strcmp(course->lead->field, EH_SCORE_TRACK) != 0)) {
        find_when_decided(audit, course);
        return;
    }

    bool early = eh_gauge_read(audit, &runaway);
    bool late = eh_gauge_read(audit, &comeback);

    if (!early && !late && eh_trial_has_winners(audit->main) &&
        !eh_audit_one_side(audit, audit->players))
        EH_PUSH(audit->pool, audit->gaps,
                "Runaway leaders and comebacks: the scores show no leader while the game lasts.");
}

const eh_topic eh_leaders_topic = {"leaders", .conclude = conclude};
