#include "studies/audit/result.h"

#include "core/words.h"

#include <string.h>

const char *const eh_effort_names[] = {"normal", "quick", "thorough"};
const char *const eh_severity_names[] = {"info", "low", "medium", "high"};
const char *const eh_grade_names[] = {"not judged", "good", "watch", "fix"};
const char *const eh_trust_names[] = {"low", "fair", "high"};

static const eh_schema remedy_schema = {EH_OBJECT(
    eh_remedy, EH_FIELD_AS(eh_remedy, settings, &eh_entries_schema), EH_FIELD(eh_remedy, flags),
    EH_FIELD(eh_remedy, text), EH_FIELD_AS(eh_remedy, figure, &eh_figure_schema),
    EH_FIELD(eh_remedy, before), EH_FIELD(eh_remedy, after))};

static const eh_schema finding_schema = {
    EH_OBJECT(eh_finding, EH_FIELD(eh_finding, topic), EH_FIELD(eh_finding, check),
              EH_FIELD_AS(eh_finding, severity, EH_ONE_OF(eh_severity_names)),
              EH_FIELD_IF(eh_finding, headline, EH_OPTIONAL), EH_FIELD(eh_finding, text),
              EH_FIELD(eh_finding, cell), EH_FIELD(eh_finding, players),
              EH_FIELD_AS(eh_finding, figure, &eh_figure_schema), EH_FIELD(eh_finding, effect),
              EH_FIELD(eh_finding, depends_on_agents), EH_FIELD(eh_finding, evidence),
              EH_FIELD(eh_finding, command),
              EH_FIELD_AT("remedy", eh_finding, remedy, EH_POINTER_TO(&remedy_schema),
                          EH_NULLABLE | EH_ADDED),
              EH_FIELD_IF(eh_finding, tried, EH_OPTIONAL))};

static const eh_schema grade_schema = {
    EH_OBJECT(eh_topic_grade, EH_FIELD(eh_topic_grade, topic),
              EH_FIELD_AS(eh_topic_grade, grade, EH_ONE_OF(eh_grade_names)),
              EH_FIELD(eh_topic_grade, headline))};

static const eh_schema trust_schema = {EH_OBJECT(
    eh_trust, EH_FIELD_AS(eh_trust, level, EH_ONE_OF(eh_trust_names)), EH_FIELD(eh_trust, agent),
    EH_FIELD(eh_trust, trained), EH_FIELD(eh_trust, precision), EH_FIELD(eh_trust, text))};

static const eh_schema point_schema = {EH_OBJECT(
    eh_evidence_point, EH_FIELD(eh_evidence_point, row),
    EH_FIELD_IF(eh_evidence_point, series, EH_NULLABLE), EH_FIELD(eh_evidence_point, estimate))};

static const eh_schema reference_schema = {
    EH_OBJECT(eh_reference_line, EH_FIELD(eh_reference_line, label),
              EH_FIELD(eh_reference_line, value), EH_FIELD(eh_reference_line, margin))};

static const eh_schema evidence_schema = {EH_OBJECT(
    eh_evidence, EH_FIELD(eh_evidence, title), EH_FIELD(eh_evidence, axis),
    EH_FIELD(eh_evidence, share), EH_OPTIONAL_AS(eh_evidence, reference, &reference_schema),
    EH_FIELD_AS(eh_evidence, points, EH_LIST_OF(&point_schema)))};

static const eh_schema schema = {EH_OBJECT(
    eh_audit_result, EH_FIELD_AS(eh_audit_result, effort, EH_ONE_OF(eh_effort_names)),
    EH_FIELD_AT("model_seconds", eh_audit_result, seconds, &eh_number_schema, EH_OPTIONAL),
    EH_FIELD(eh_audit_result, strengths),
    EH_OPTIONAL_AS(eh_audit_result, scorecard, EH_LIST_OF(&grade_schema)),
    EH_OPTIONAL_AS(eh_audit_result, trust, EH_POINTER_TO(&trust_schema)),
    EH_FIELD_AS(eh_audit_result, findings, EH_LIST_OF(&finding_schema)),
    EH_FIELD_AS(eh_audit_result, evidence, EH_MAP_OF(eh_evidence, &evidence_schema)),
    EH_OPTIONAL_AS(eh_audit_result, cards, EH_LIST_OF(&eh_card_verdict_schema)),
    EH_FIELD_IF(eh_audit_result, cards_cell, EH_OPTIONAL), EH_FIELD(eh_audit_result, unchecked))};

const char *eh_headline_of(eh_pool *pool, const eh_finding *finding)
{
    const char *end = strstr(finding->text, ". ");

    if (finding->headline)
        return finding->headline;
    return end ? eh_format(pool, "%.*s.", (int)(end - finding->text), finding->text)
               : finding->text;
}

const char *eh_remedy_words(const eh_finding *finding)
{
    return finding->remedy ? finding->remedy->text : finding->tried;
}

eh_scorecard eh_scorecard_of(eh_pool *pool, const eh_audit_result *audit)
{
    eh_scorecard rows = {0};

    if (audit->scorecard.count)
        return audit->scorecard;
    EH_EACH (finding, audit->findings) {
        eh_grade grade = finding->severity > EH_LOW    ? EH_FIX
                         : finding->severity == EH_LOW ? EH_WATCH
                         : finding->unsure || strcmp(finding->check, "unmeasured") == 0
                             ? EH_NOT_JUDGED
                             : EH_GOOD;

        if (eh_find_exact(EH_NAMES(rows.at, rows.count), finding->topic, 0) < 0)
            EH_PUSH(pool, rows,
                    (eh_topic_grade){finding->topic, grade, eh_headline_of(pool, finding)});
    }
    return rows;
}

const eh_evidence *eh_evidence_named(const eh_audit_result *audit, const char *name)
{
    int found = eh_find_exact(EH_NAMES(audit->evidence.at, audit->evidence.count), name, 0);

    return found < 0 ? NULL : &audit->evidence.at[found];
}

static const char *check(const eh_result *result)
{
    const eh_audit_result *own = result->own;

    EH_EACH (finding, own->findings)
        if (!eh_cell_named(result, finding->cell) ||
            (finding->evidence[0] && !eh_evidence_named(own, finding->evidence)))
            return "has a finding that lacks its cell or its evidence";
    return !own->cards.at != !own->cards_cell ? "lacks its cards, or their cell" : NULL;
}

const eh_result_addition eh_audit_addition = {&schema, check};
