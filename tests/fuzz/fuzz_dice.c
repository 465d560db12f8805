/* Dice that are accepted roll within their limit, and their standard spelling reads back. */
#include "core/number.h"
#include "core/words.h"
#include "fuzz/fuzz.h"

static void read_dice(eh_pool *pool, const char *text, int highest)
{
    eh_error error = {0};
    eh_rng rng = eh_rng_from(1);
    eh_dice dice;
    eh_dice again;

    if (!eh_read_dice(text, highest, &dice, &error)) {
        require_refusal(&error, "\"");
        return;
    }

    const char *standard = eh_dice_text(pool, dice);
    int roll = eh_roll(dice, &rng);

    REQUIRE(roll >= 0 && roll <= highest, "%s rolled %d", text, roll);
    REQUIRE(eh_read_dice(standard, highest, &again, &error), "%s", error.message);
    REQUIRE(dice.count == again.count && dice.sides == again.sides && dice.plus == again.plus,
            "%s became %s", text, standard);
}

void fuzz_one(fuzz_input input)
{
    const char *text = eh_tidy(input.pool, input.text);

    read_dice(input.pool, text, 20);
    read_dice(input.pool, text, INT32_MAX);
}
