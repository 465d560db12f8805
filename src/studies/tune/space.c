#include "studies/tune/space.h"

#include "catalog/agent_keys.h"
#include "core/setting.h"
#include "core/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS_FROM_ZERO = 6 };

static bool refuse_key(eh_study *study, const eh_axis *axis, eh_error *error)
{
    static const char *const others[] = {"agents", "roles", "seats", "deck"};
    eh_change change = {axis->key, axis->values.count ? axis->values.at[0] : "0", axis->place};
    eh_recipe recipe = study->recipe;

    if (eh_find(EH_NAMES(others, EH_COUNT(others)), axis->key) >= 0)
        return EH_REFUSE(
            error,
            "%s: only rules, players, card.NAME.COLUMN and agentN.OPTION can be tuned; to try "
            "several %s, use compare --sweep",
            axis->place, eh_same_name(axis->key, "deck") ? "decks" : "line-ups");
    recipe.changes = (eh_changes){&change, 1, 1};
    eh_cell_make(study->pool, &recipe, error);
    return false;
}

typedef struct {
    eh_value value;
    double amount;
    int order;
} entry;

static int by_amount(const void *first, const void *second)
{
    const entry *a = first;
    const entry *b = second;

    return a->amount != b->amount ? (a->amount < b->amount ? -1 : 1) : a->order - b->order;
}

static bool read_entries(eh_pool *pool, const eh_axis *axis, const eh_setting *setting,
                         entry *entries, eh_error *error)
{
    eh_setting unbounded = *setting;
    bool any = false;

    if (setting->type == EH_WHOLE || setting->type == EH_REAL) {
        unbounded.min = fmin(setting->min, -1e9);
        unbounded.max = fmax(setting->max, 1e9);
    }
    for (int i = 0; i < axis->values.count; i++) {
        eh_value *value = &entries[i].value;
        eh_error unused = {0};
        eh_error fault = {0};
        bool valid = eh_setting_read(pool, setting, axis->values.at[i], value, &fault);

        any |= valid;
        if (!valid && (!eh_setting_read(pool, &unbounded, axis->values.at[i], value, &unused) ||
                       (!any && i == axis->values.count - 1))) {
            *error = fault;
            return false;
        }
        entries[i].amount = eh_amount_of(setting, value);
        entries[i].order = i;
        for (int earlier = 0; earlier < i; earlier++)
            if (strcmp(entries[earlier].value.text, value->text) == 0)
                return EH_REFUSE(error, "%.200s: %.200s is given twice; keep one", axis->key,
                                 value->text);
    }
    return true;
}

/* Puts the values in order and in standard spelling, and returns the nearest to the baseline's. */
static int lay_out(eh_pool *pool, entry *entries, eh_axis *axis, eh_dimension *dimension)
{
    int count = dimension->count = axis->values.count;
    double now = eh_amount_of(&dimension->knob.setting, &dimension->knob.now);
    double farthest = 0;
    int home = 0;

    dimension->ordered = true;
    for (int i = 0; i < count; i++) {
        dimension->ordered &= !isnan(entries[i].amount);
        farthest = fmax(farthest, fabs(entries[i].amount - now));
    }
    if (dimension->ordered)
        qsort(entries, (size_t)count, sizeof *entries, by_amount);
    dimension->choices = EH_NEW(pool, eh_choice, count);
    *axis = (eh_axis){.key = dimension->knob.key, .place = axis->place};
    for (int i = 0; i < count; i++) {
        eh_choice *choice = &dimension->choices[i];
        double part = fabs(entries[i].amount - now) / farthest;

        choice->value = entries[i].value;
        choice->amount = dimension->ordered ? entries[i].amount : i;
        choice->changed = strcmp(choice->value.text, dimension->knob.now.text) != 0;
        choice->distance = isnan(part) ? choice->changed : part;
        EH_PUSH(pool, axis->values, choice->value.text);
        if (!choice->changed || choice->distance < dimension->choices[home].distance)
            home = i;
    }
    return home;
}

bool eh_space_open(eh_study *study, eh_axes given, const eh_cell *baseline, eh_space *space,
                   eh_error *error)
{
    eh_pool *pool = study->pool;
    eh_axes axes = {0};

    if (!eh_spell_out(pool, baseline, given, &axes, error))
        return false;
    *space = (eh_space){.dimensions = EH_NEW(pool, eh_dimension, axes.count),
                        .home = EH_NEW(pool, int, axes.count),
                        .size = 1};
    EH_EACH (axis, given)
        space->sparse |= !axis->values.count || strchr(axis->key, '*');
    for (int i = 0; i < axes.count; i++) {
        eh_axis axis = axes.at[i];
        eh_dimension *dimension = &space->dimensions[i];

        if (!eh_spell_out_each(pool, baseline, axis.key, &axis.values, error))
            return EH_AT(error, "%s", axis.place);

        entry *entries = EH_NEW(pool, entry, axis.values.count);

        if (!eh_find_knob(pool, baseline, axis.key, &dimension->knob))
            return refuse_key(study, &axis, error);
        dimension->knob.setting.name = dimension->knob.key;
        if (!read_entries(pool, &axis, &dimension->knob.setting, entries, error))
            return EH_AT(error, "%s", axis.place);
        space->home[i] = lay_out(pool, entries, &axis, dimension);
        space->size *= dimension->count;
        EH_PUSH(pool, space->axes, axis);
    }
    return true;
}

int *eh_point_copy(eh_pool *pool, const eh_space *space, const int *picks)
{
    return memcpy(EH_NEW(pool, int, space->axes.count), picks,
                  (size_t)space->axes.count * sizeof *picks);
}

eh_variant eh_point_variant(eh_pool *pool, const eh_space *space, const int *picks)
{
    int *named = eh_point_copy(pool, space, picks);

    for (int axis = 0; space->sparse && axis < space->axes.count; axis++)
        if (!space->dimensions[axis].choices[picks[axis]].changed)
            named[axis] = -1;

    eh_variant point = eh_grid_point(pool, space->axes, named);

    point.name = point.name[0] ? point.name : "no change";
    return point;
}

int eh_far_pick(const eh_space *space, int axis, int from, int way)
{
    const eh_dimension *dimension = &space->dimensions[axis];
    double now = fabs(dimension->choices[from].amount);
    int pick = from;

    while (pick + way >= 0 && pick + way < dimension->count) {
        double amount = fabs(dimension->choices[pick += way].amount);

        if (!dimension->ordered || (now == 0 ? abs(pick - from) >= STEPS_FROM_ZERO
                                             : amount >= 2 * now || amount <= now / 2))
            break;
    }
    return pick;
}

double eh_change_size(const eh_space *space, const int *picks)
{
    double size = 0;

    for (int i = 0; i < space->axes.count; i++) {
        const eh_choice *choice = &space->dimensions[i].choices[picks[i]];

        size += choice->changed + choice->distance / (space->axes.count + 1);
    }
    return size;
}

eh_entries eh_point_settings(eh_pool *pool, const eh_space *space, const int *picks,
                             bool only_changed)
{
    eh_entries settings = {0};

    for (int i = 0; i < space->axes.count; i++) {
        const eh_dimension *dimension = &space->dimensions[i];
        const eh_choice *choice = &dimension->choices[picks[i]];

        if (choice->changed || !only_changed)
            EH_PUSH(pool, settings,
                    (eh_entry){dimension->knob.key,
                               eh_scalar_of(&dimension->knob.setting, &choice->value)});
    }
    return settings;
}

const char *eh_point_flags(eh_pool *pool, const eh_space *space, const int *picks)
{
    eh_strings flags = {0};

    for (int i = 0; i < space->axes.count; i++) {
        const eh_dimension *dimension = &space->dimensions[i];
        const eh_choice *choice = &dimension->choices[picks[i]];
        const char *pair =
            eh_format(pool, "%s=%s", eh_escaped(pool, dimension->knob.key), choice->value.text);

        if (choice->changed)
            EH_PUSH(pool, flags, eh_shell_flag(pool, "set", pair));
    }
    return eh_join(pool, flags, " ");
}
