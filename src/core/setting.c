#include "core/setting.h"

#include "core/number.h"
#include "core/words.h"

#include <math.h>
#include <string.h>

static const char *choices_of(const eh_setting *setting)
{
    return setting->type == EH_SWITCH ? "false=no=off=0=n|true=yes=on=1=y" : setting->choices;
}

eh_strings eh_setting_choices(eh_pool *pool, const eh_setting *setting)
{
    eh_strings choices = eh_split(pool, choices_of(setting), '|');

    EH_EACH (choice, choices)
        *choice = eh_split(pool, *choice, '=').at[0];
    return choices;
}

/* So that "down + flat" and "-1, 0" match; a minus sign becomes '-'. */
static const char *compact(eh_pool *pool, const char *text)
{
    char *result = eh_copy(pool, text);
    char *end = result;

    while (*text) {
        if (eh_starts_with(text, "\u2212")) {
            *end++ = '-';
            text += strlen("\u2212");
        } else if (*text++ != ' ') {
            *end++ = text[-1];
        }
    }
    *end = '\0';
    return result;
}

static bool match_choice(eh_pool *pool, eh_strings choices, const char *text, eh_value *value)
{
    for (int i = 0; i < choices.count; i++) {
        eh_strings spellings = eh_split(pool, choices.at[i], '=');

        if (eh_find(EH_NAMES(spellings.at, spellings.count), text) >= 0) {
            value->whole = i;
            value->text = spellings.at[0];
            return true;
        }
    }
    return false;
}

static bool read_choice(eh_pool *pool, const eh_setting *setting, const char *text, eh_value *value,
                        eh_error *error)
{
    eh_strings choices = eh_split(pool, choices_of(setting), '|');
    eh_wide number = 0;

    /* Spellings come first: as a number, the list "-1,0" would be -1 with a decimal comma. */
    if (match_choice(pool, choices, text, value) ||
        match_choice(pool, choices, compact(pool, text), value))
        return true;
    if (eh_read_whole(text, -99, 99, &number, &(eh_error){0}) &&
        match_choice(pool, choices, eh_format(pool, "%d", (int)number), value))
        return true;
    choices = eh_setting_choices(pool, setting);

    const char *nearest = eh_nearest(EH_NAMES(choices.at, choices.count), text);

    if (nearest)
        return EH_REFUSE(error, "unknown value \"%.200s\"; did you mean \"%s\"?", text, nearest);
    return EH_REFUSE(error, "unknown value \"%.200s\"; use %s", text,
                     eh_setting_range(pool, setting));
}

static bool read_typed(eh_pool *pool, const eh_setting *setting, const char *text, eh_value *value,
                       eh_error *error)
{
    eh_wide whole = 0;

    switch (setting->type) {
    case EH_WHOLE:
        if (!eh_read_whole(text, (eh_wide)setting->min, (eh_wide)setting->max, &whole, error))
            return false;
        value->real = value->whole = (int)whole;
        value->text = eh_format(pool, "%d", value->whole);
        return true;
    case EH_REAL:
        if (!eh_read_real(text, setting->min, setting->max, &value->real, error))
            return false;
        /* Only the spelling is stored, so play what it says. Adding 0 turns -0 into 0. */
        value->text = eh_format(pool, "%.15g", value->real + 0.0);
        return eh_read_real(value->text, -INFINITY, INFINITY, &value->real, error);
    case EH_SWITCH:
    case EH_CHOICE:
        return read_choice(pool, setting, text, value, error);
    case EH_DICE:
        if (!eh_read_dice(text, (int)setting->max, &value->dice, error))
            return false;
        value->text = eh_dice_text(pool, value->dice);
        return true;
    case EH_WORDS:
        break;
    }
    value->text = text;
    return true;
}

bool eh_setting_read(eh_pool *pool, const eh_setting *setting, const char *text, eh_value *value,
                     eh_error *error)
{
    text = eh_tidy(pool, text);
    *value = (eh_value){.text = ""};
    if (!text[0] && !setting->usual[0])
        return true;
    if (!text[0])
        eh_error_set(error, EH_BAD_INPUT, "the value is empty; use %s",
                     eh_setting_range(pool, setting));
    else if (read_typed(pool, setting, text, value, error))
        return true;
    return EH_AT(error, "%s", setting->name);
}

eh_value *eh_setting_defaults(eh_pool *pool, const eh_setting *settings, int count, eh_error *error)
{
    eh_value *values = EH_NEW(pool, eh_value, count);

    for (int i = 0; i < count; i++)
        if (!eh_setting_read(pool, &settings[i], settings[i].usual, &values[i], error))
            return NULL;
    return values;
}

const char *eh_setting_range(eh_pool *pool, const eh_setting *setting)
{
    switch (setting->type) {
    case EH_WHOLE:
    case EH_REAL:
        return eh_format(pool, "%.15g to %.15g", setting->min, setting->max);
    case EH_SWITCH:
        return "true or false";
    case EH_CHOICE:
        return eh_join_words(pool, eh_setting_choices(pool, setting), "or");
    case EH_DICE:
        return eh_format(pool, "dice such as 2d6+3, up to %.15g", setting->max);
    case EH_WORDS:
        break;
    }
    return "any text";
}
