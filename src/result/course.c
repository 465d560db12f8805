#include "result/course.h"

#define CURVE EH_LIST_OF(&eh_estimate_schema)

static const eh_schema field_schema = {EH_OBJECT(eh_field_course,
                                                 EH_FIELD_AS(eh_field_course, winners, CURVE),
                                                 EH_FIELD_AS(eh_field_course, losers, CURVE))};

static const eh_schema lead_schema = {
    EH_OBJECT(eh_lead_course, EH_FIELD(eh_lead_course, field), EH_FIELD(eh_lead_course, lowest),
              EH_FIELD_AS(eh_lead_course, wins, CURVE),
              EH_FIELD_AS(eh_lead_course, decided, &eh_amount_schema))};

static const char *check_course(const void *value)
{
    const eh_course_result *course = value;
    int count = course->turns.count;
    bool fits = count && course->fields.count && course->over.count == count &&
                (!course->lead || course->lead->wins.count == count + 1);

    EH_EACH (field, course->fields)
        fits &= field->winners.count == count + 1 && field->losers.count == count + 1;
    for (int i = 0; i < count; i++)
        fits &= i ? course->turns.at[i] > course->turns.at[i - 1] : !course->turns.at[i];
    return fits ? NULL : "has figures that do not fit its turns";
}

const eh_schema eh_course_schema = {
    .title = "course",
    .check = check_course,
    EH_OBJECT(eh_course_result, EH_FIELD(eh_course_result, games),
              EH_FIELD_AS(eh_course_result, turns, EH_LIST_OF(&eh_int_schema)),
              EH_FIELD_AS(eh_course_result, over, EH_LIST_OF(&eh_number_schema)),
              EH_FIELD_AS(eh_course_result, fields, EH_MAP_OF(eh_field_course, &field_schema)),
              EH_OPTIONAL_AS(eh_course_result, lead, EH_POINTER_TO(&lead_schema)))};
