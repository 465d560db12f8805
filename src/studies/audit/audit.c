/* The audit as a study: it lays the tables, lets each topic add to them, and gathers findings. */
#include "core/words.h"
#include "studies/audit/budget.h"
#include "studies/audit/command.h"
#include "studies/audit/finding.h"
#include "studies/audit/report.h"

static const eh_topic *const topics[] = {&eh_sides_topic,      &eh_seats_topic,   &eh_roles_topic,
                                         &eh_difficulty_topic, &eh_skill_topic,   &eh_length_topic,
                                         &eh_choices_topic,    &eh_leaders_topic, &eh_cards_topic};

/* Every trial gets this part of its games first, so that an interrupted audit has some of each. */
enum { FIRST_PART = 10 };

typedef struct {
    eh_audit audit;
    void *of_topic[EH_COUNT(topics)];
    int first_count; /* among the study's own figures: findings.low, then medium and high */
} study_state;

static bool prepare(eh_study *study, eh_error *error)
{
    study_state *own = study->own = EH_NEW(study->pool, study_state, 1);
    eh_audit *audit = &own->audit;

    *audit = (eh_audit){
        .study = study,
        .pool = study->pool,
        .prices = EH_NEW(study->pool, struct eh_price *, 1),
        .result = EH_NEW(study->pool, eh_audit_result, 1),
        .effort = &eh_effort_sizes[((const eh_audit_options *)study->plan->options)->effort]};
    if (!eh_audit_lay_tables(audit, error))
        return false;
    for (int i = 0; i < EH_COUNT(topics); i++)
        if (topics[i]->prepare && !topics[i]->prepare(audit, &own->of_topic[i], error))
            return false;
    study->subject = audit->main->cell;
    own->first_count = study->own_figures.count;
    for (int severity = EH_LOW; severity < EH_SEVERITIES; severity++)
        EH_PUSH(study->pool, study->own_figures,
                (eh_own_figure){
                    .name = eh_format(study->pool, "findings.%s", eh_severity_names[severity])});
    return true;
}

static bool size(eh_study *study, eh_error *error)
{
    return eh_audit_size(&((study_state *)study->own)->audit, error);
}

static bool play_trials(eh_study *study, eh_error *error)
{
    uint64_t *goals = EH_NEW(study->pool, uint64_t, study->jobs.count);

    if (!size(study, error))
        return false;
    for (int i = 0; i < study->jobs.count; i++) {
        eh_job *job = study->jobs.at[i];

        goals[i] = job->goal;
        job->goal /= FIRST_PART;
    }
    for (int round = 0; round < 2 && !study->interrupted; round++) {
        if (!eh_study_play(study, study->jobs.at, study->jobs.count, error))
            return false;
        for (int i = 0; i < study->jobs.count; i++)
            study->jobs.at[i]->goal = goals[i];
    }
    return true;
}

static void note_gaps(eh_audit *audit)
{
    eh_pool *pool = audit->pool;
    eh_strings unplayed = {0};
    eh_strings endless = {0};

    EH_EACH (trial, audit->trials)
        if (!eh_trial_judged(*trial))
            EH_PUSH(pool, unplayed, (*trial)->name);
        else if (!eh_trial_has_winners(*trial))
            EH_PUSH(pool, endless, (*trial)->name);
    if (unplayed.count)
        EH_PUSH(pool, audit->gaps,
                eh_format(pool, "%s: %s.%s",
                          audit->study->interrupted ? "Stopped too soon to judge"
                                                    : "Too slow to play at this effort",
                          eh_join(pool, unplayed, "; "),
                          audit->study->interrupted
                              ? ""
                              : " More fits with fewer or faster agents, such as --agents "
                                "random,greedy:samples=1, or with one count of --players."));
    if (endless.count)
        EH_PUSH(pool, audit->gaps,
                eh_format(pool, "Too many games are unfinished to judge who wins: %s.",
                          eh_join(pool, endless, "; ")));
}

/* A count takes in the findings that are worse, too. */
static void count_findings(study_state *own)
{
    eh_study *study = own->audit.study;

    for (int severity = EH_LOW; severity < EH_SEVERITIES; severity++) {
        eh_own_figure *figure = &study->own_figures.at[own->first_count + severity - EH_LOW];
        double count = 0;

        EH_EACH (finding, own->audit.findings)
            count += (int)finding->severity >= severity;
        figure->estimate = (eh_estimate){count, 0, count, count, study->runner.played, false};
        figure->withheld = study->interrupted;
    }
}

static void add_cells(eh_audit *audit)
{
    const eh_trial *main = audit->main;

    eh_result_add_cell(audit->study, main->job, main->index);
    EH_EACH (trial, audit->trials)
        if (*trial != main && eh_trial_judged(*trial))
            eh_result_add_cell(audit->study, (*trial)->job, (*trial)->index);
}

static void gather_findings(study_state *own)
{
    eh_audit *audit = &own->audit;

    for (int i = 0; i < EH_COUNT(topics); i++) {
        if (topics[i]->conclude)
            topics[i]->conclude(audit, own->of_topic[i]);
        EH_EACH (finding, audit->findings)
            finding->topic = finding->topic ? finding->topic : topics[i]->name;
    }
    EH_EACH (finding, audit->findings) {
        finding->headline = eh_headline_of(audit->pool, finding);
        finding->cell = finding->trial->cell->name;
        finding->players = finding->trial->cell->players;
        finding->figure = eh_figure_spelt(audit->pool, finding->figure);
    }
    for (eh_severity severity = EH_SEVERITIES; severity--;)
        EH_EACH (finding, audit->findings)
            if (finding->severity == severity)
                EH_PUSH(audit->pool, audit->result->findings, *finding);
}

static bool play(eh_study *study, eh_error *error)
{
    study_state *own = study->own;
    eh_audit *audit = &own->audit;
    double seconds = 3 * audit->effort->seconds;

    if (!play_trials(study, error))
        return false;
    for (int i = 0; i < EH_COUNT(topics) && !study->interrupted; i++)
        if (topics[i]->follow && !topics[i]->follow(audit, own->of_topic[i], seconds / 2, error))
            return false;
    gather_findings(own);
    for (int i = 0; i < EH_COUNT(topics) && !study->interrupted; i++)
        if (topics[i]->amend && !topics[i]->amend(audit, seconds / 2, error))
            return false;
    return true;
}

static void conclude(eh_study *study)
{
    study_state *own = study->own;
    eh_audit *audit = &own->audit;
    eh_audit_result *result = audit->result;
    eh_trials tables = eh_audit_tables(audit, audit->players);

    result->effort = (eh_effort)(audit->effort - eh_effort_sizes);
    EH_EACH (table, tables)
        EH_PUSH(audit->pool, result->strengths, (*table)->strength->agent);
    add_cells(audit);
    note_gaps(audit);
    result->unchecked = audit->gaps;
    result->scorecard = eh_scorecard_of(audit->pool, result);
    count_findings(own);
    *(eh_audit_result *)study->result->own = *result;
}

const eh_study_kind eh_audit_study = {
    .command = &eh_audit_command,
    .usual_agent = "blocker",
    .prepare = prepare,
    .play = play,
    .conclude = conclude,
    .size = size,
    .addition = &eh_audit_addition,
    .reporter = &eh_audit_reporter,
};
