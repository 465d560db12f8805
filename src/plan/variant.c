#include "plan/variant.h"

#include "core/escape.h"
#include "core/number.h"
#include "core/words.h"
#include "plan/plan.h"

#include <math.h>
#include <string.h>

/* A card's name may hold an equals sign, and no value of a card does. */
static const char *equals_in(const char *piece)
{
    const char *equals = eh_find_bare(piece, '=');

    if (eh_after_card(piece))
        for (const char *later = equals; later; later = eh_find_bare(later + 1, '='))
            equals = later;
    return equals == piece ? NULL : equals;
}

/* In "agents=greedy,mcts:sims=50", the second piece is an agent and no setting. */
static bool starts_a_change(const char *piece, const eh_change *last)
{
    const char *colon = eh_find_bare(piece, ':');
    const char *equals = equals_in(piece);

    return equals && !(last && eh_same_name(last->key, "agents") && colon && colon < equals &&
                       !eh_after_card(piece));
}

bool eh_read_variant(eh_pool *pool, const char *text, const char *place, eh_variant *variant,
                     eh_error *error)
{
    const char *colon = eh_find_bare(text, ':');
    const char *equals = eh_find_bare(text, '=');
    const char *first_key = equals ? eh_unescaped(pool, text, equals) : "";
    /* Without a name, the first colon can only be part of a line-up. */
    bool named = colon && (!equals || colon < equals || !eh_same_name(first_key, "agents"));
    eh_strings pieces = eh_split_bare(pool, named ? colon + 1 : text, ',');
    eh_changes *changes = &variant->changes;

    *variant = (eh_variant){.name = eh_unescaped(pool, text, named ? colon : NULL), .place = place};
    if (!variant->name[0])
        return EH_REFUSE(error, "a variant has no name; write it like plain:specials=false");
    EH_EACH (piece, pieces) {
        eh_change *last = changes->count ? &changes->at[changes->count - 1] : NULL;

        if (starts_a_change(*piece, last))
            EH_PUSH(pool, *changes,
                    (eh_change){eh_unescaped(pool, *piece, equals_in(*piece)),
                                eh_unescaped(pool, equals_in(*piece) + 1, NULL), place});
        else if (**piece && last)
            last->value = eh_format(pool, "%s,%s", last->value, eh_unescaped(pool, *piece, NULL));
        else if (**piece)
            return EH_REFUSE(error, "write a variant as NAME:KEY=VALUE,..., not \"%.200s\"", text);
    }
    return true;
}

static bool add_range(eh_pool *pool, const char *text, eh_strings *values, eh_error *error)
{
    eh_strings parts = eh_split(pool, text, ':');
    const char *dots = strstr(parts.at[0], "..");
    double low = 0;
    double high = 0;
    double step = 1;

    if (!dots || parts.count > 2)
        return EH_REFUSE(error, "write a range as LOW..HIGH or LOW..HIGH:STEP");
    if (!eh_read_real(eh_unescaped(pool, parts.at[0], dots), -1e9, 1e9, &low, error) ||
        !eh_read_real(eh_tidy(pool, dots + 2), -1e9, 1e9, &high, error) ||
        (parts.count > 1 && !eh_read_real(parts.at[1], 1e-9, 1e9, &step, error)))
        return false;
    if (high < low)
        return EH_REFUSE(error, "the range is empty; put the lower end first");
    if (parts.count == 1 && (low != floor(low) || high != floor(high)))
        return EH_REFUSE(error, "a range of fractions needs a step, as in 0..0.5:0.1");

    double steps = floor((high - low) / step + 1e-9);

    if (steps + values->count >= EH_MAX_CELLS)
        return EH_REFUSE(error, "a key may have at most %d values; add a step, as in 0..1000:50",
                         EH_MAX_CELLS);
    for (int i = 0; i <= (int)steps; i++) {
        double value = low + i * step;

        EH_PUSH(pool, *values, eh_format(pool, "%.12g", fabs(value) < step * 1e-9 ? 0 : value));
    }
    return true;
}

static bool add_values(eh_pool *pool, const char *text, eh_axis *axis, eh_error *error)
{
    eh_strings pieces = eh_split_bare(pool, text, ',');
    bool paths = eh_same_name(axis->key, "deck") || eh_same_name(axis->key, "agents");

    EH_EACH (piece, pieces) {
        if (!**piece)
            return EH_REFUSE(error, "a value is empty; write them like 4,5,6 or 4..6");
        if (axis->values.count == EH_MAX_CELLS)
            return EH_REFUSE(error, "a key may have at most %d values", EH_MAX_CELLS);
        if (paths || !strstr(*piece, ".."))
            EH_PUSH(pool, axis->values, eh_unescaped(pool, *piece, NULL));
        else if (!add_range(pool, *piece, &axis->values, error))
            return EH_AT(error, "%.200s", *piece);
    }
    for (int i = 0; i < axis->values.count; i++)
        for (int earlier = 0; earlier < i; earlier++)
            if (strcmp(axis->values.at[i], axis->values.at[earlier]) == 0)
                return EH_REFUSE(error, "%.200s is given twice; keep one", axis->values.at[i]);
    return true;
}

bool eh_read_axis(eh_pool *pool, const char *text, const char *place, eh_axes *axes,
                  eh_error *error)
{
    const char *equals = equals_in(text);

    if (!equals)
        return EH_REFUSE(error, "write it as KEY=LOW..HIGH or KEY=A,B,C, not \"%.200s\"", text);

    eh_axis axis = {.key = eh_unescaped(pool, text, equals), .place = place};

    EH_EACH (earlier, *axes)
        if (eh_same_name(earlier->key, axis.key))
            return EH_REFUSE(error, "%.200s is given twice; list all its values in one place",
                             axis.key);
    if (!add_values(pool, equals + 1, &axis, error))
        return EH_AT(error, "%.200s", axis.key);
    EH_PUSH(pool, *axes, axis);
    return true;
}

/* Sets *moved if the value changes. */
static bool locate(eh_plan *plan, const char *key, const char **value, bool *moved, eh_error *error)
{
    const char *before = *value;

    if (eh_same_name(key, "deck"))
        *value = eh_plan_path(plan, *value);
    else if (eh_same_name(key, "agents") && !eh_locate_agents(plan, value, error))
        return false;
    *moved |= strcmp(before, *value) != 0;
    return true;
}

bool eh_locate_variant(eh_plan *plan, eh_variant *variant, const char **text, eh_error *error)
{
    eh_pool *pool = &plan->pool;
    eh_strings pieces = {0};
    bool moved = false;

    EH_EACH (change, variant->changes) {
        if (!locate(plan, change->key, &change->value, &moved, error))
            return false;
        EH_PUSH(pool, pieces,
                eh_format(pool, "%s=%s", eh_escaped(pool, change->key),
                          eh_escaped(pool, change->value)));
    }
    if (moved)
        *text =
            eh_format(pool, "%s:%s", eh_escaped(pool, variant->name), eh_join(pool, pieces, ","));
    return true;
}

bool eh_locate_axis(eh_plan *plan, eh_axis *axis, const char **text, eh_error *error)
{
    eh_pool *pool = &plan->pool;
    eh_strings pieces = {0};
    bool moved = false;

    EH_EACH (value, axis->values) {
        if (!locate(plan, axis->key, value, &moved, error))
            return false;
        EH_PUSH(pool, pieces, eh_escaped(pool, *value));
    }
    if (moved)
        *text = eh_format(pool, "%s=%s", axis->key, eh_join(pool, pieces, ","));
    return true;
}

eh_variant eh_grid_point(eh_pool *pool, eh_axes axes, const int *picks)
{
    eh_variant point = {.place = ""};
    eh_strings names = {0};

    for (int i = 0; i < axes.count; i++) {
        const eh_axis *axis = &axes.at[i];

        if (picks[i] < 0)
            continue;
        EH_PUSH(pool, point.changes,
                (eh_change){axis->key, axis->values.at[picks[i]], axis->place});
        EH_PUSH(pool, names, eh_format(pool, "%s=%s", axis->key, axis->values.at[picks[i]]));
        point.place = axis->place;
    }
    point.name = eh_join(pool, names, ",");
    return point;
}

static bool apply_change(eh_plan *plan, const eh_change *change, eh_recipe *recipe, eh_error *error)
{
    if (eh_same_name(change->key, "agents")) {
        recipe->agents_place = change->place;
        return eh_read_lineup(&plan->pool, change->value, &recipe->agents, error);
    }
    if (eh_same_name(change->key, "roles")) {
        recipe->roles = change->value;
        recipe->roles_place = change->place;
        return true;
    }
    if (eh_same_name(change->key, "seats"))
        return eh_read_seats(&plan->pool, change->value, &recipe->fixed_seats, error);
    if (eh_same_name(change->key, "deck")) {
        recipe->deck_path = change->value;
        recipe->deck = eh_plan_deck(plan, recipe->package->game, change->value, error);
        return recipe->deck;
    }
    EH_PUSH(&plan->pool, recipe->changes, *change);
    return true;
}

static const char *place_in(eh_pool *pool, const char *place, const eh_variant *variant)
{
    return eh_format(pool, "%s: %.200s", place, variant->name);
}

/* Changes `recipe`, but not the lists that it shares with its original. */
bool eh_apply_variant(eh_plan *plan, const eh_variant *variant, eh_recipe *recipe, eh_error *error)
{
    eh_changes shared = recipe->changes;
    bool own_lineup = false;

    EH_EACH (change, variant->changes)
        own_lineup |= (eh_same_name(change->key, "agents") || eh_same_name(change->key, "roles")) &&
                      strchr(change->value, ',');
    recipe->name = variant->name;
    recipe->changes = (eh_changes){0};
    /* A line-up of several says how many play. */
    EH_EACH (change, shared)
        if (!own_lineup || !eh_same_name(change->key, "players"))
            EH_PUSH(&plan->pool, recipe->changes, *change);
    EH_EACH (change, variant->changes) {
        eh_change placed = {change->key, change->value,
                            place_in(&plan->pool, change->place, variant)};

        if (!apply_change(plan, &placed, recipe, error))
            return EH_AT(error, "%s: %s", placed.place, change->key);
    }
    return true;
}

const eh_cell *eh_variant_cell(eh_plan *plan, const eh_variant *variant, eh_recipe recipe,
                               eh_error *error)
{
    if (!eh_apply_variant(plan, variant, &recipe, error))
        return NULL;

    const eh_cell *cell = eh_cell_make(&plan->pool, &recipe, error);

    if (cell)
        return cell;
    EH_EACH (change, variant->changes)
        if (eh_starts_with(error->message, place_in(&plan->pool, change->place, variant)))
            return NULL;
    /* No one change is at fault. */
    eh_error_place(error, "%s", place_in(&plan->pool, variant->place, variant));
    return NULL;
}
