#include "studies/tune/knobs.h"

#include "catalog/agent_keys.h"
#include "core/number.h"
#include "core/setting.h"
#include "core/words.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { REACH = 4, REACH_DOWN = 20 };

/* A bound beyond this is none that a designer chose. */
static const double no_bound = 1e6;

static eh_knob card_knob(eh_pool *pool, const eh_deck *deck, int card, int column)
{
    return (eh_knob){eh_format(pool, "card.%s.%s", deck->names[card], deck->columns[column].name),
                     deck->columns[column], eh_deck_row(deck, card)[column], card, column};
}

static eh_knob rule_knob(const eh_cell *cell, int rule)
{
    return (eh_knob){cell->game->rules[rule].name, cell->game->rules[rule], cell->settings[rule],
                     -1, -1};
}

bool eh_find_knob(eh_pool *pool, const eh_cell *cell, const char *key, eh_knob *knob)
{
    const eh_game *game = cell->game;
    int rule = eh_find(EH_NAMES(game->rules, game->rule_count), key);

    if (eh_after_card(key)) {
        eh_address at = eh_address_of(&cell->deck, key);

        if (at.card >= 0)
            *knob = card_knob(pool, &cell->deck, at.card, at.column);
        return at.card >= 0;
    }
    if (rule >= 0)
        *knob = rule_knob(cell, rule);
    else if (eh_same_name(key, "players"))
        *knob = (eh_knob){"players",
                          {"players", EH_WHOLE, "2", game->min_players, game->max_players, "", ""},
                          {eh_format(pool, "%d", cell->players), cell->players, cell->players, {0}},
                          -1,
                          -1};
    else if (eh_find_agent_option(pool, cell, key, &knob->setting, &knob->now))
        *knob = (eh_knob){knob->setting.name, knob->setting, knob->now, -1, -1};
    else
        return false;
    return true;
}

double eh_amount_of(const eh_setting *setting, const eh_value *value)
{
    if (value->text[0] && setting->type == EH_DICE)
        return value->dice.count * (value->dice.sides + 1) / 2.0 + value->dice.plus;
    return value->text[0] && (setting->type == EH_WHOLE || setting->type == EH_REAL) ? value->real
                                                                                     : (double)NAN;
}

static int plain_letter(char letter)
{
    return letter == ' ' || letter == '-' ? '_' : tolower((unsigned char)letter);
}

static bool fits(const char *pattern, const char *name)
{
    const char *star = NULL;
    const char *resume = NULL;

    while (*name) {
        if (*pattern == '*') {
            star = ++pattern;
            resume = name;
        } else if (plain_letter(*pattern) == plain_letter(*name)) {
            pattern++;
            name++;
        } else if (star) {
            pattern = star;
            name = ++resume;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

/* A card with nothing in a column lacks that ability, and to give it one is to make a new card. */
static bool is_blank(const eh_knob *knob)
{
    return !knob->now.text[0] || eh_amount_of(&knob->setting, &knob->now) == 0 ||
           (knob->setting.type == EH_SWITCH && !knob->now.whole);
}

/* `listed` are the user's values, which bring in the blank cells that are among them. */
static eh_knobs knobs_like(eh_pool *pool, const eh_cell *cell, const char *pattern,
                           eh_strings listed)
{
    const eh_deck *deck = &cell->deck;
    bool any_column = pattern[strlen(pattern) - 1] == '*';
    eh_knobs knobs = {0};

    for (int rule = 0; rule < cell->game->rule_count; rule++) {
        eh_knob knob = rule_knob(cell, rule);

        if (fits(pattern, knob.key) && knob.setting.type != EH_WORDS && knob.now.text[0] &&
            !eh_same_name(knob.key, "max_turns"))
            EH_PUSH(pool, knobs, knob);
    }
    for (int card = 0; eh_after_card(pattern) && card < deck->count; card++) {
        for (int column = any_column; column < deck->column_count; column++) {
            eh_knob knob = card_knob(pool, deck, card, column);
            bool words = knob.setting.type == EH_WORDS || knob.setting.type == EH_CHOICE;

            if (fits(pattern, knob.key) && eh_deck_row(deck, card)->whole &&
                (!words || (listed.count && !any_column)) &&
                (!is_blank(&knob) ||
                 eh_find(EH_NAMES(listed.at, listed.count), knob.now.text) >= 0))
                EH_PUSH(pool, knobs, knob);
        }
    }
    return knobs;
}

eh_knobs eh_knobs_like(eh_pool *pool, const eh_cell *cell, const char *pattern)
{
    return knobs_like(pool, cell, pattern, (eh_strings){0});
}

/* Unless the setting refuses it, or one of that amount is there. */
static void offer(eh_pool *pool, const eh_knob *knob, const char *text, eh_strings *values)
{
    eh_value value;
    eh_value other;

    if (!eh_setting_read(pool, &knob->setting, text, &value, &(eh_error){0}))
        return;
    EH_EACH (earlier, *values)
        if (eh_setting_read(pool, &knob->setting, *earlier, &other, &(eh_error){0}) &&
            (strcmp(other.text, value.text) == 0 ||
             eh_amount_of(&knob->setting, &other) == eh_amount_of(&knob->setting, &value)))
            return;
    EH_PUSH(pool, *values, value.text);
}

/* The largest of ... 0.5, 1, 2, 5, 10 ... that is no more than `most`. */
static double round_step(double most)
{
    double power = 1e-9;

    while (10 * power <= most * (1 + 1e-9))
        power *= 10;
    return power * (most >= 4.999 * power ? 5 : most >= 1.999 * power ? 2 : 1);
}

static void offer_numbers(eh_pool *pool, const eh_knob *knob, double now, eh_strings *values)
{
    const eh_setting *setting = &knob->setting;
    double size = fabs(now);
    double finest = setting->type != EH_REAL  ? 1
                    : size > 0                ? round_step(size / 10)
                    : setting->max < no_bound ? round_step((setting->max - setting->min) / 20)
                                              : 0.1;
    double most = size > 0 ? fmax(REACH * size, size + REACH * finest) : 20 * finest;
    bool negative = now < 0 || (size <= 2 * finest && setting->min > -no_bound && knob->card < 0);

    if (size <= 2 * finest && knob->card < 0)
        offer(pool, knob, "0", values);
    for (double at = fmax(finest, size / REACH_DOWN); at <= most * (1 + 1e-9);) {
        double step = fmax(finest, round_step(at / 6));
        double value = step * ceil(at / step - 1e-6);

        if (now >= 0)
            offer(pool, knob, eh_format(pool, "%.12g", value), values);
        if (negative)
            offer(pool, knob, eh_format(pool, "%.12g", -value), values);
        at = value + step;
    }
}

/* More or fewer of its own dice come first, and then the dice of any games cupboard. */
static void offer_dice(eh_pool *pool, const eh_knob *knob, double now, eh_strings *values)
{
    const eh_dice own = knob->now.dice;
    const struct {
        int sides, most;
    } kinds[] = {{own.sides, REACH * own.count}, {6, 40}, {8, 3}, {10, 2}, {12, 2}, {4, 2}, {3, 1}};

    for (int kind = 0; kind < EH_COUNT(kinds); kind++) {
        for (int count = 1; count <= kinds[kind].most; count += 1 + count / 10) {
            double mean = count * (kinds[kind].sides + 1) / 2.0;

            if (mean * REACH_DOWN >= now - own.plus && mean <= REACH * (now - own.plus))
                offer(pool, knob, eh_dice_text(pool, (eh_dice){count, kinds[kind].sides, own.plus}),
                      values);
        }
    }
}

/* Its own value, and round ones from a twentieth of that to four times. None for text. */
static eh_strings values_near(eh_pool *pool, const eh_knob *knob)
{
    double now = eh_amount_of(&knob->setting, &knob->now);
    eh_strings values = {0};

    if (knob->setting.type == EH_SWITCH || knob->setting.type == EH_CHOICE)
        return eh_setting_choices(pool, &knob->setting);
    if (isnan(now))
        return values;
    EH_PUSH(pool, values, knob->now.text);
    if (knob->setting.type == EH_DICE && knob->now.dice.count)
        offer_dice(pool, knob, now, &values);
    else
        offer_numbers(pool, knob, now, &values);
    return values;
}

static bool refuse_pattern(eh_pool *pool, const eh_cell *cell, const eh_axis *axis, eh_error *error)
{
    const eh_deck *deck = &cell->deck;
    const char *column = strrchr(axis->key, '.');

    if (eh_after_card(axis->key) && !deck->count)
        return EH_REFUSE(error, "%s has no cards; vary one of its rules", cell->game->name);
    if (eh_after_card(axis->key) && !strchr(column, '*') &&
        eh_look_up(EH_NAMES(deck->columns, deck->column_count), eh_tidy(pool, column + 1), "column",
                   error) < 0)
        return false;
    return EH_REFUSE(error,
                     "%.200s stands for no number that the game has; write it like card.*.cost, "
                     "with names that `evenhand describe` lists",
                     axis->key);
}

static void add_matches(eh_pool *pool, eh_knobs knobs, const eh_axis *pattern, eh_axes given,
                        eh_axes *axes)
{
    EH_EACH (knob, knobs) {
        eh_axis axis = {knob->key, pattern->place, {0}};

        if (eh_find(EH_NAMES(given.at, given.count), knob->key) >= 0 ||
            eh_find(EH_NAMES(axes->at, axes->count), knob->key) >= 0)
            continue;
        EH_EACH (value, pattern->values)
            EH_PUSH(pool, axis.values, *value);
        /* No card has to change. */
        if (axis.values.count)
            offer(pool, knob, knob->now.text, &axis.values);
        else
            axis.values = values_near(pool, knob);
        EH_PUSH(pool, *axes, axis);
    }
}

bool eh_spell_out(eh_pool *pool, const eh_cell *cell, eh_axes given, eh_axes *axes, eh_error *error)
{
    EH_EACH (each, given) {
        eh_axis axis = *each;
        eh_knob knob;
        bool known = eh_find_knob(pool, cell, axis.key, &knob);

        if (!known && strchr(axis.key, '*')) {
            eh_knobs knobs = knobs_like(pool, cell, axis.key, axis.values);

            if (!knobs.count)
                return refuse_pattern(pool, cell, &axis, error) || EH_AT(error, "%s", axis.place);
            add_matches(pool, knobs, &axis, given, axes);
            continue;
        }
        if (known && !axis.values.count && !(axis.values = values_near(pool, &knob)).count)
            return EH_REFUSE(error, "%s: %.200s holds no number; list its values, as in %.200s=A,B",
                             axis.place, axis.key, axis.key);
        EH_PUSH(pool, *axes, axis);
    }
    return true;
}
