/* One text as a setting of each type, as a count and as an agent with its options. */
#include "catalog/recipe.h"
#include "core/number.h"
#include "core/setting.h"
#include "core/unicode.h"
#include "core/words.h"
#include "fuzz/fuzz.h"

#include <string.h>

static const eh_setting settings[] = {
    {"whole", EH_WHOLE, "0", .min = INT32_MIN, .max = INT32_MAX},
    {"small", EH_WHOLE, "", .min = 2, .max = 8},
    {"real", EH_REAL, "0", .min = -1e9, .max = 1e9},
    {"share", EH_REAL, "0.5", .min = 1e-6, .max = 1},
    {"switch", EH_SWITCH, "false", .min = 0},
    {"choice", EH_CHOICE, "up", .choices = "up=+1=1|down+flat=-1,0|first player"},
    {"dice", EH_DICE, "1d6", .max = 1000},
    {"words", EH_WORDS, "", .min = 0},
};

/* A result holds only the standard spelling, so that must give the very value that was played. */
static void read_setting(eh_pool *pool, const eh_setting *setting, const char *text)
{
    eh_error error = {0};
    eh_value value;
    eh_value again;

    if (!eh_setting_read(pool, setting, text, &value, &error)) {
        require_refusal(&error, setting->name);
        return;
    }
    REQUIRE(eh_is_utf8(value.text), "%s", value.text);
    if (value.text[0] && (setting->type == EH_WHOLE || setting->type == EH_REAL))
        REQUIRE(value.real >= setting->min && value.real <= setting->max, "%s", value.text);
    REQUIRE(eh_setting_read(pool, setting, value.text, &again, &error), "%s", error.message);
    require_same_text(value.text, again.text);
    REQUIRE(value.whole == again.whole && value.real == again.real, "%s: %.17g became %.17g",
            setting->name, value.real, again.real);
}

static void read_count(eh_pool *pool, const char *text)
{
    eh_error error = {0};
    uint64_t count = 0;
    uint64_t again = 0;

    if (!eh_read_count(text, 0, UINT64_MAX, &count, &error)) {
        require_refusal(&error, "");
        return;
    }
    REQUIRE(eh_read_count(eh_grouped(pool, count), 0, UINT64_MAX, &again, &error) && again == count,
            "%s: %s", eh_grouped(pool, count), error.message);
}

static void read_agent(eh_pool *pool, const char *text)
{
    static const char *names[] = {"joker", "all out"};
    eh_deck deck = {.count = EH_COUNT(names), .names = names};
    eh_error error = {0};
    eh_player player;
    eh_player again;

    if (!eh_player_read(pool, text, NULL, &deck, &player, &error)) {
        require_refusal(&error, "");
        return;
    }
    REQUIRE(eh_player_read(pool, player.text, NULL, &deck, &again, &error), "%s", error.message);
    require_same_text(player.text, again.text);
}

void fuzz_one(fuzz_input input)
{
    const char *tidy = eh_tidy(input.pool, input.text);

    for (int i = 0; i < EH_COUNT(settings); i++)
        read_setting(input.pool, &settings[i], input.text);
    read_count(input.pool, tidy);
    if (!strchr(tidy, '/'))
        read_agent(input.pool, tidy);
}
