#include "studies/tune/space.h"

#include "catalog/agent_keys.h"
#include "core/setting.h"
#include "core/words.h"
#include "studies/tune/command.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool find_card_cell(eh_pool *pool, const eh_deck *deck, const char *key,
                           eh_dimension *dimension)
{
    const char *name = key + strlen("card.");
    const char *dot = strrchr(name, '.');

    if (!dot)
        return false;

    int card = eh_find(EH_NAMES(deck->names, deck->count),
                       eh_format(pool, "%.*s", (int)(dot - name), name));
    int column = eh_find(EH_NAMES(deck->columns, deck->column_count), dot + 1);

    if (card < 0 || column < 0)
        return false;
    dimension->setting = deck->columns[column];
    dimension->now = eh_deck_row(deck, card)[column];
    dimension->key = eh_format(pool, "card.%s.%s", deck->names[card], dimension->setting.name);
    return true;
}

static bool find_setting(eh_pool *pool, const eh_cell *cell, const char *key,
                         eh_dimension *dimension)
{
    const eh_game *game = cell->game;
    int rule = eh_find(EH_NAMES(game->rules, game->rule_count), key);

    if (strncasecmp(key, "card.", strlen("card.")) == 0)
        return find_card_cell(pool, &cell->deck, key, dimension);
    if (rule >= 0) {
        dimension->setting = game->rules[rule];
        dimension->now = cell->settings[rule];
    } else if (eh_same_name(key, "players")) {
        dimension->setting =
            (eh_setting){"players", EH_WHOLE, "2", game->min_players, game->max_players, "", ""};
        dimension->now = (eh_value){.text = eh_format(pool, "%d", cell->players),
                                    .whole = cell->players,
                                    .real = cell->players};
    } else if (!eh_find_agent_option(pool, cell, key, &dimension->setting, &dimension->now)) {
        return false;
    }
    dimension->key = dimension->setting.name;
    return true;
}

static bool refuse_key(eh_study *study, const eh_axis *axis, eh_error *error)
{
    static const char *const others[] = {"agents", "roles", "seats", "deck"};
    eh_change change = {axis->key, axis->values.at[0], axis->place};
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

/* NaN for a value that is no quantity. */
static double amount_of(const eh_setting *setting, const eh_value *value)
{
    if (value->text[0] && setting->type == EH_DICE)
        return value->dice.count * (value->dice.sides + 1) / 2.0 + value->dice.plus;
    return value->text[0] && (setting->type == EH_WHOLE || setting->type == EH_REAL) ? value->real
                                                                                     : (double)NAN;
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
        entries[i].amount = amount_of(setting, value);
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
    double now = amount_of(&dimension->setting, &dimension->now);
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
    *axis = (eh_axis){.key = dimension->key, .place = axis->place};
    for (int i = 0; i < count; i++) {
        eh_choice *choice = &dimension->choices[i];
        double part = fabs(entries[i].amount - now) / farthest;

        choice->value = entries[i].value;
        choice->changed = strcmp(choice->value.text, dimension->now.text) != 0;
        choice->distance = isnan(part) ? choice->changed : part;
        EH_PUSH(pool, axis->values, choice->value.text);
        if (!choice->changed || choice->distance < dimension->choices[home].distance)
            home = i;
    }
    return home;
}

bool eh_space_open(eh_study *study, const eh_cell *baseline, eh_space *space, eh_error *error)
{
    eh_pool *pool = study->pool;
    eh_axes given = ((const eh_tune_options *)study->plan->options)->vary;

    if (!given.count)
        return EH_REFUSE(error, "there is nothing to tune; add --vary KEY=LOW..HIGH or --vary "
                                "KEY=A,B,C, with a key that `evenhand describe` lists");
    *space = (eh_space){.dimensions = EH_NEW(pool, eh_dimension, given.count),
                        .home = EH_NEW(pool, int, given.count),
                        .size = 1};
    for (int i = 0; i < given.count; i++) {
        eh_axis axis = given.at[i];
        eh_dimension *dimension = &space->dimensions[i];

        if (!eh_spell_out_each(pool, baseline, axis.key, &axis.values, error))
            return EH_AT(error, "%s", axis.place);

        entry *entries = EH_NEW(pool, entry, axis.values.count);

        if (!find_setting(pool, baseline, axis.key, dimension))
            return refuse_key(study, &axis, error);
        dimension->setting.name = dimension->key;
        if (!read_entries(pool, &axis, &dimension->setting, entries, error))
            return EH_AT(error, "%s", axis.place);
        space->home[i] = lay_out(pool, entries, &axis, dimension);
        space->size *= dimension->count;
        EH_PUSH(pool, space->axes, axis);
    }
    return true;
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
                    (eh_entry){dimension->key, eh_scalar_of(&dimension->setting, &choice->value)});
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
            eh_format(pool, "%s=%s", eh_escaped(pool, dimension->key), choice->value.text);

        if (choice->changed)
            EH_PUSH(pool, flags, eh_shell_flag(pool, "set", pair));
    }
    return eh_join(pool, flags, " ");
}
