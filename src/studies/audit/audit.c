/* The audit as a study: it lays the tables, lets each topic add to them, and gathers findings. */
#include "core/words.h"
#include "harness/expect.h"
#include "studies/audit/budget.h"
#include "studies/audit/command.h"
#include "studies/audit/finding.h"
#include "studies/audit/grades.h"
#include "studies/audit/ladder.h"
#include "studies/audit/report.h"

static const eh_topic *const topics[] = {
    &eh_sides_topic,   &eh_seats_topic,    &eh_roles_topic, &eh_difficulty_topic,
    &eh_cards_topic,   &eh_strategy_topic, &eh_skill_topic, &eh_length_topic,
    &eh_choices_topic, &eh_leaders_topic,  &eh_trust_topic, &eh_remedies_topic};

/* Every trial gets this part of its games first, so that an interrupted audit has some of each. */
enum { FIRST_PART = 10 };

typedef struct {
    eh_audit audit;
    void *of_topic[EH_COUNT(topics)];
    eh_jobs named;   /* that only stand for those which an expectation may name */
    int first_count; /* among the study's own figures: findings.low, then medium and high */
} study_state;

static bool prepare_topics(study_state *own, eh_error *error)
{
    eh_audit *audit = &own->audit;

    EH_EACH (table, audit->tables)
        (*table)->weight = *table == audit->main ? 3 : (*table)->weight;
    audit->main->first_call = eh_games_for_seats(audit, audit->players);
    for (int i = 0; i < EH_COUNT(topics); i++)
        if (topics[i]->prepare && !topics[i]->prepare(audit, &own->of_topic[i], error))
            return false;
    return true;
}

/* An expectation is checked before any play, and so before the topics have added their trials. */
static bool foresee_trials(study_state *own, eh_error *error)
{
    eh_audit draft = own->audit;
    eh_jobs *jobs = &draft.study->jobs;
    int tables = jobs->count;
    void *unused = NULL;

    draft.trials = draft.matches = (eh_trials){0};
    draft.gaps = (eh_strings){0};
    for (int i = 0; i < EH_COUNT(topics); i++)
        if (topics[i]->prepare && !topics[i]->prepare(&draft, &unused, error))
            return false;
    for (int i = tables; i < jobs->count; i++)
        EH_PUSH(draft.pool, own->named, jobs->at[i]);
    return true;
}

/* Now to the main table that was chosen, and to the trials that were played. */
static void bind_expectations(study_state *own)
{
    eh_study *study = own->audit.study;
    __typeof__(study->expectations) before = study->expectations;

    EH_EACH (job, own->named)
        EH_PUSH(study->pool, study->jobs, *job);
    study->expectations = (__typeof__(before)){0};
    if (!eh_check_expectations(study, &(eh_error){0}))
        study->expectations = before;
    study->jobs.count -= own->named.count;
}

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
    audit->seconds = EH_PLANNED_PART * audit->effort->seconds;
    if (!eh_audit_lay_tables(audit, error) ||
        (study->plan->expectations.count && !foresee_trials(own, error)))
        return false;
    own->first_count = study->own_figures.count;
    for (int severity = EH_LOW; severity < EH_SEVERITIES; severity++)
        EH_PUSH(study->pool, study->own_figures,
                (eh_own_figure){
                    .name = eh_format(study->pool, "findings.%s", eh_severity_names[severity])});
    return true;
}

static bool enrol(study_state *own, eh_error *error)
{
    own->audit.study->jobs.count -= own->named.count;
    return eh_ladder_enrol(&own->audit, error);
}

/* For a forecast: as if the ladder turned out as it is written, and nothing needed following up. */
static bool size(eh_study *study, eh_error *error)
{
    study_state *own = study->own;
    eh_audit *audit = &own->audit;

    if (!enrol(own, error) || !prepare_topics(own, error))
        return false;
    EH_EACH (table, audit->tables)
        (*table)->job->goal = (*table)->cell->players == audit->players ? EH_FEWEST_GAMES : 0;
    audit->seconds += study->plan->agents.count ? eh_audit_spent(audit) : 0;
    eh_audit_size(audit, audit->effort->trial_part * eh_audit_left(audit));
    return true;
}

/* The first part also shows what each trial's games really cost. */
static bool play_trials(eh_audit *audit, eh_error *error)
{
    double reserve = (1 - audit->effort->trial_part) * eh_audit_left(audit);
    eh_jobs jobs = {0};

    EH_EACH (trial, audit->trials)
        EH_PUSH(audit->pool, jobs, (*trial)->job);
    for (int round = 0; round < (audit->study->interrupted ? 1 : 2); round++) {
        eh_audit_size(audit, EH_MAX(0, eh_audit_left(audit) - reserve));
        EH_EACH (job, jobs)
            (*job)->goal = EH_MAX((*job)->totals.games, (*job)->goal / (round ? 1 : FIRST_PART));
        if (!eh_study_play(audit->study, jobs.at, jobs.count, error))
            return false;
    }
    return true;
}

/* A topic that takes all the seconds that are left comes after those that take a part. */
static bool follow_up(study_state *own, eh_error *error)
{
    eh_audit *audit = &own->audit;
    double reserve = (1 - audit->effort->follow_part) * eh_audit_left(audit);

    for (int all = 0; all < 2; all++) {
        for (int i = 0; i < EH_COUNT(topics) && !audit->study->interrupted; i++) {
            const eh_topic *topic = topics[i];
            double left = EH_MAX(0, eh_audit_left(audit) - reserve);

            if (topic->follow && (topic->follow_part == 0) == all &&
                !topic->follow(audit, own->of_topic[i], all ? left : topic->follow_part * left,
                               error))
                return false;
        }
    }
    return true;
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

/* Only the main table says how games unfold. */
static void add_cells(eh_audit *audit)
{
    const eh_trial *main = audit->main;

    eh_result_add_cell(audit->study, main->job, main->index);
    EH_EACH (trial, audit->trials)
        if (*trial != main && eh_trial_judged(*trial) && !(*trial)->cell->companion)
            eh_result_add_cell(audit->study, (*trial)->job, (*trial)->index)->course = NULL;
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

    if (!enrol(own, error) || !eh_ladder_climb(audit, error) || !prepare_topics(own, error) ||
        !play_trials(audit, error) || !follow_up(own, error))
        return false;
    gather_findings(own);
    for (int i = 0; i < EH_COUNT(topics) && !study->interrupted; i++)
        if (topics[i]->amend && !topics[i]->amend(audit, eh_audit_left(audit), error))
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
    result->unchecked = eh_audit_gaps(audit);
    result->scorecard = eh_audit_scorecard(audit);
    result->seconds = eh_audit_spent(audit);
    count_findings(own);
    bind_expectations(own);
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
