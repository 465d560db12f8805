/* A deck file for a game in Lua, and for each built-in game with cards. A deck that is accepted
 * prints as a file that gives the same deck. */
#include "catalog/catalog.h"
#include "catalog/recipe.h"
#include "formats/csv.h"
#include "formats/deck_file.h"
#include "fuzz/fuzz.h"
#include "script/lua/script.h"

#include <string.h>

static const char *printed(eh_pool *pool, const eh_deck *deck)
{
    eh_text csv = {0};

    eh_csv_deck(&csv, deck);
    return eh_keep(pool, &csv);
}

static void read_deck(eh_pool *pool, const eh_game_package *package, const char *path)
{
    eh_recipe recipe = {
        .name = "baseline", .game = package->game->name, .package = package, .agents_place = ""};
    eh_sheet_reading reading;
    eh_error error = {0};

    recipe.deck = eh_deck_read(pool, package->game, path, NULL, &reading, &error);
    if (!recipe.deck) {
        require_refusal(&error, path);
        return;
    }

    const char *csv = printed(pool, recipe.deck);
    const eh_deck *again = eh_deck_read(
        pool, package->game, fuzz_save("printed.csv", csv, strlen(csv)), NULL, &reading, &error);

    REQUIRE(again, "%s\n%s", error.message, csv);
    require_same_text(csv, printed(pool, again));
    EH_PUSH(pool, recipe.agents, "random");
    if (!eh_cell_make(pool, &recipe, &error))
        require_refusal(&error, "");
}

void fuzz_one(fuzz_input input)
{
    const char *path = fuzz_save("deck.csv", input.text, input.size);
    eh_error error = {0};

    if (!eh_script_from(
            input.pool, "game.lua",
            "game { cards = 'deck.csv', tables = { t = 'deck.csv' } } function play() end", &error))
        require_refusal(&error, "");
    for (const eh_game_package *const *package = eh_built_in_games; *package; package++)
        if ((*package)->game->column_count)
            read_deck(input.pool, *package, path);
}
