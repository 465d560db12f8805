#include "studies/train/result.h"

static const eh_schema habit_schema = {
    EH_OBJECT(eh_habit_result, EH_FIELD(eh_habit_result, action), EH_FIELD(eh_habit_result, offers),
              EH_FIELD(eh_habit_result, times), EH_FIELD(eh_habit_result, ever),
              EH_FIELD(eh_habit_result, opening), EH_FIELD(eh_habit_result, early),
              EH_FIELD(eh_habit_result, late))};

static const eh_schema run_schema = {EH_OBJECT(
    eh_run_result, EH_FIELD_AS(eh_run_result, seed, &eh_digits_schema),
    EH_FIELD(eh_run_result, model), EH_FIELD(eh_run_result, mixes), EH_FIELD(eh_run_result, like),
    EH_FIELD(eh_run_result, adds), EH_FIELD(eh_run_result, drops),
    EH_NULLABLE_AS(eh_run_result, win_share, EH_POINTER_TO(&eh_estimate_schema)),
    EH_FIELD_AS(eh_run_result, habits, EH_LIST_OF(&habit_schema)))};

static const eh_schema match_schema = {
    EH_OBJECT(eh_run_match, EH_FIELD(eh_run_match, run), EH_FIELD(eh_run_match, against),
              EH_FIELD(eh_run_match, win_share), EH_SPLICE(eh_run_match, test, &eh_test_schema))};

static const eh_schema point_schema = {EH_OBJECT(eh_curve_point, EH_FIELD(eh_curve_point, games),
                                                 EH_FIELD(eh_curve_point, win_share))};

static const eh_schema reply_schema = {
    EH_OBJECT(eh_reply, EH_SPLICE(eh_reply, test, &eh_test_schema), EH_FIELD(eh_reply, games),
              EH_FIELD(eh_reply, win_share))};

static const eh_schema training_schema = {
    EH_OBJECT(eh_training_result, EH_FIELD(eh_training_result, games),
              EH_FIELD_IF(eh_training_result, against, EH_NULLABLE),
              EH_FIELD_AS(eh_training_result, runs, EH_LIST_OF(&run_schema)),
              EH_FIELD_AS(eh_training_result, matches, EH_LIST_OF(&match_schema)),
              EH_FIELD_AS(eh_training_result, curve, EH_LIST_OF(&point_schema)),
              EH_FIELD_AS(eh_training_result, late_gain, &eh_test_schema),
              EH_NULLABLE_AS(eh_training_result, reply, EH_POINTER_TO(&reply_schema)))};

static const eh_schema schema = {EH_OBJECT(
    eh_train_result, EH_NULLABLE_AS(eh_train_result, training, EH_POINTER_TO(&training_schema)))};

static const char *check(const eh_result *result)
{
    const eh_training_result *training = ((const eh_train_result *)result->own)->training;
    bool whole = training ? training->runs.count && training->curve.count : !result->complete;

    return whole && result->cells.at->training ? NULL : "lacks its runs or its curve";
}

const eh_result_addition eh_train_addition = {&schema, check};
