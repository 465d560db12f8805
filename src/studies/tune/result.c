#include "studies/tune/result.h"

#include "core/words.h"

const char *const eh_attainment_names[] = {"met",    "probably met", "probably missed",
                                           "missed", "withheld",     "unmeasured"};
const char *const eh_recheck_role_names[] = {"weaker", "stronger", "named"};
static const char *const verdict_names[] = {"reverses", "withheld", "misses",
                                            "helps",    "holds",    "undecided"};
static const char *const fate_names[] = {NULL, "invalid", "unfinished", "unmeasured"};

eh_goal_kind eh_kind_of_goal(const eh_goal *goal)
{
    static const char *const names[] = {EH_FAIR_SEATS, EH_FAIR_ROLES, EH_EVEN_CARDS, EH_FAIR_SIDES,
                                        EH_FAIR_MATCHUPS};

    return (eh_goal_kind)(1 + eh_find_exact(EH_NAMES(names, EH_COUNT(names)), goal->figure, 0));
}

static const eh_schema attainment_schema = {.title = "attainment",
                                            EH_ENUM(eh_attainment_names, EH_ATTAINMENTS)};

static const eh_schema goal_schema = {
    EH_OBJECT(eh_goal, EH_FIELD(eh_goal, figure), EH_FIELD(eh_goal, label),
              EH_SPLICE(eh_goal, range, &eh_figure_range_schema), EH_FIELD(eh_goal, value),
              EH_FIELD(eh_goal, margin), EH_FIELD_IF(eh_goal, cards, EH_OPTIONAL),
              EH_FIELD_IF(eh_goal, by_worth, EH_OPTIONAL))};

static const eh_schema reading_schema = {
    .title = "reading",
    EH_OBJECT(eh_goal_reading, EH_FIELD(eh_goal_reading, figure),
              EH_FIELD(eh_goal_reading, estimate),
              EH_FIELD_AS(eh_goal_reading, standing, &attainment_schema),
              EH_FIELD_IF(eh_goal_reading, role, EH_OPTIONAL),
              EH_FIELD_IF(eh_goal_reading, card, EH_OPTIONAL),
              EH_FIELD_IF(eh_goal_reading, seat, EH_OPTIONAL))};

#define READINGS EH_LIST_OF(&reading_schema)

static const eh_schema baseline_schema = {
    EH_OBJECT(struct eh_tuned_baseline, EH_FIELD_AS(struct eh_tuned_baseline, goals, READINGS))};

static const eh_schema skill_schema = {EH_OBJECT(eh_skill_shift, EH_FIELD(eh_skill_shift, agents),
                                                 EH_FIELD(eh_skill_shift, baseline),
                                                 EH_FIELD(eh_skill_shift, best))};

static const eh_schema held_schema = {
    EH_OBJECT(eh_held_card, EH_FIELD(eh_held_card, card), EH_FIELD(eh_held_card, figure))};

static const eh_schema winner_schema = {EH_OBJECT(
    eh_tuned_winner, EH_FIELD_AS(eh_tuned_winner, settings, &eh_entries_schema),
    EH_FIELD_AS(eh_tuned_winner, changes, &eh_entries_schema), EH_FIELD(eh_tuned_winner, flags),
    EH_FIELD_AS(eh_tuned_winner, seed, &eh_digits_schema),
    EH_FIELD_AS(eh_tuned_winner, figures, &eh_figure_estimates_schema),
    EH_FIELD_AS(eh_tuned_winner, goals, READINGS),
    EH_FIELD_AS(eh_tuned_winner, standing, &attainment_schema),
    EH_FIELD_IF(eh_tuned_winner, sheets, EH_OPTIONAL),
    EH_OPTIONAL_AS(eh_tuned_winner, skill, EH_POINTER_TO(&skill_schema)),
    EH_OPTIONAL_AS(eh_tuned_winner, held, EH_LIST_OF(&held_schema)))};

static const eh_schema recheck_schema = {EH_OBJECT(
    eh_recheck_result, EH_FIELD_AS(eh_recheck_result, role, EH_ONE_OF(eh_recheck_role_names)),
    EH_FIELD(eh_recheck_result, agents), EH_FIELD(eh_recheck_result, games),
    EH_FIELD_AS(eh_recheck_result, baseline, READINGS),
    EH_FIELD_AS(eh_recheck_result, best, READINGS),
    EH_FIELD_AS(eh_recheck_result, standing, &attainment_schema),
    EH_FIELD_AS(eh_recheck_result, verdict, EH_ONE_OF(verdict_names)))};

#define REJECTED(key, fate)                                                                        \
    EH_FIELD_AT(key, struct eh_rejections, by_fate[fate], &eh_count_schema, 0)

static const eh_schema rejections_schema = {
    EH_OBJECT(struct eh_rejections, REJECTED("invalid", EH_INVALID),
              REJECTED("unfinished", EH_ENDLESS), REJECTED("unmeasured", EH_UNMEASURED))};

static const eh_schema example_schema = {
    EH_OBJECT(eh_rejected_example, EH_FIELD_AS(eh_rejected_example, kind, EH_ONE_OF(fate_names)),
              EH_FIELD_AS(eh_rejected_example, changes, &eh_entries_schema),
              EH_FIELD(eh_rejected_example, reason))};

static const eh_schema search_schema = {EH_OBJECT(
    eh_search_result, EH_FIELD(eh_search_result, size), EH_FIELD(eh_search_result, tried),
    EH_FIELD(eh_search_result, games), EH_FIELD_AS(eh_search_result, rejected, &rejections_schema),
    EH_FIELD_AS(eh_search_result, examples, EH_LIST_OF(&example_schema)),
    EH_FIELD(eh_search_result, budget), EH_FIELD(eh_search_result, spent),
    EH_FIELD_IF(eh_search_result, ran_out, EH_ADDED))};

static const eh_schema candidate_schema = {EH_OBJECT(
    eh_candidate_result, EH_FIELD_AS(eh_candidate_result, settings, &eh_entries_schema),
    EH_FIELD_AS(eh_candidate_result, changes, &eh_entries_schema),
    EH_FIELD(eh_candidate_result, games), EH_FIELD_AS(eh_candidate_result, goals, READINGS),
    EH_FIELD_AS(eh_candidate_result, standing, &attainment_schema))};

static const eh_schema point_schema = {
    EH_OBJECT(eh_profile_point, EH_FIELD(eh_profile_point, value),
              EH_FIELD(eh_profile_point, games), EH_FIELD_AS(eh_profile_point, goals, READINGS))};

static const eh_schema profile_schema = {
    EH_OBJECT(eh_profile, EH_FIELD(eh_profile, key),
              EH_FIELD_AS(eh_profile, points, EH_LIST_OF(&point_schema)))};

static const eh_schema schema = {
    EH_OBJECT(eh_tune_result, EH_FIELD_AS(eh_tune_result, goals, EH_LIST_OF(&goal_schema)),
              EH_FIELD_AS(eh_tune_result, baseline, &baseline_schema),
              EH_NULLABLE_AS(eh_tune_result, best, EH_POINTER_TO(&winner_schema)),
              EH_FIELD_AS(eh_tune_result, rechecks, EH_LIST_OF(&recheck_schema)),
              EH_FIELD_AS(eh_tune_result, search, &search_schema),
              EH_FIELD_AS(eh_tune_result, candidates, EH_LIST_OF(&candidate_schema)),
              EH_FIELD_AS(eh_tune_result, profiles, EH_LIST_OF(&profile_schema)))};

static const char *check(const eh_result *result)
{
    const eh_tune_result *own = result->own;
    int goals = own->goals.count;
    bool whole = goals && own->baseline.goals.count == goals &&
                 (!own->best || own->best->goals.count == goals);

    whole &= !own->best || !own->best->skill || own->best->skill->agents.count > 1;
    EH_EACH (each, own->rechecks)
        whole &= each->baseline.count == goals && each->best.count == goals;
    EH_EACH (each, own->candidates)
        whole &= each->goals.count == goals;
    EH_EACH (profile, own->profiles)
        EH_EACH (point, profile->points)
            whole &= point->goals.count == goals;
    if (result->cells.count != 1 + (own->best != NULL))
        return "has cells that do not fit its winner";
    return whole ? NULL : "lacks a goal, or a reading of one";
}

const eh_result_addition eh_tune_addition = {&schema, check};
