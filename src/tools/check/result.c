#include "tools/check/result.h"

static const eh_schema example_schema = {EH_OBJECT(
    eh_check_example, EH_FIELD(eh_check_example, index), EH_FIELD(eh_check_example, replay))};

static const eh_schema finding_schema = {
    EH_OBJECT(eh_check_finding, EH_FIELD(eh_check_finding, kind), EH_FIELD(eh_check_finding, text),
              EH_SPLICE(eh_check_finding, example, EH_POINTER_TO(&example_schema)))};

static const eh_schema setup_schema = {EH_OBJECT(
    eh_checked_setup, EH_FIELD(eh_checked_setup, name), EH_FIELD(eh_checked_setup, agents),
    EH_FIELD(eh_checked_setup, games), EH_FIELD(eh_checked_setup, sound))};

const eh_schema eh_check_schema = {EH_OBJECT(
    eh_check_result, EH_FIELD(eh_check_result, game), EH_FIELD(eh_check_result, title),
    EH_FIELD_AS(eh_check_result, seed, &eh_digits_schema), EH_FIELD(eh_check_result, sound),
    EH_FIELD(eh_check_result, games), EH_FIELD(eh_check_result, swaps),
    EH_FIELD_AS(eh_check_result, setups, EH_LIST_OF(&setup_schema)),
    EH_FIELD_AS(eh_check_result, faults, EH_LIST_OF(&finding_schema)),
    EH_FIELD_AS(eh_check_result, notes, EH_LIST_OF(&finding_schema)),
    EH_OPTIONAL_AS(eh_check_result, sheets, &eh_sheet_readings_schema))};
