/* The commands that say what there is: list and describe. */
#include "cli/cli.h"
#include "core/words.h"
#include "formats/csv.h"
#include "report/report.h"
#include "tools/describe/about.h"

static const char *players_words(eh_pool *pool, const json_t *game)
{
    int least = (int)eh_count_at(game, "min_players");
    int most = (int)eh_count_at(game, "max_players");

    return least < most ? eh_format(pool, "%d to %d", least, most) : eh_format(pool, "%d", most);
}

static const char *title_words(eh_pool *pool, const json_t *game)
{
    const char *name = eh_text_at(game, "name");

    return eh_text_is(game, "title", name)
               ? name
               : eh_format(pool, "%s (%s)", eh_text_at(game, "title"), name);
}

/* Either may be empty. */
static const char *spaced(eh_pool *pool, const char *first, const char *second)
{
    return eh_format(pool, "%s%s%s", first, first[0] && second[0] ? " " : "", second);
}

static void add_settings(eh_page *page, eh_part *grid, const char *prefix, const json_t *settings)
{
    eh_pool *pool = &page->pool;

    for (size_t i = 0; i < json_array_size(settings); i++) {
        const json_t *setting = json_array_get(settings, i);
        const json_t *value = json_object_get(setting, "value");

        EH_ROW(page, grid, eh_format(pool, "%s%s", prefix, eh_text_at(setting, "name")),
               eh_json_typed(pool, value ? value : json_object_get(setting, "default")),
               spaced(pool, eh_text_at(setting, "help"),
                      eh_format(pool, "(%s)", eh_text_at(setting, "range"))));
    }
}

static bool list(cli_call *call)
{
    json_t *all = eh_about_all(&call->plan->pool);
    eh_page page = {0};
    eh_pool *pool = &page.pool;
    size_t index = 0;
    json_t *item = NULL;

    if (call->plan->json)
        return cli_print_json(all, &call->error);

    eh_part *games = eh_grid(&page, "lll", "Game|Players|");
    eh_part *agents = eh_grid(&page, "ll", "Agent|");
    eh_part *options = eh_grid(&page, "lll", "Option|Default|");

    json_array_foreach (json_object_get(all, "games"), index, item)
        EH_ROW(&page, games, eh_text_at(item, "name"), players_words(pool, item),
               eh_format(pool, "%s. %s", eh_text_at(item, "title"), eh_text_at(item, "summary")));
    json_array_foreach (json_object_get(all, "agents"), index, item) {
        EH_ROW(&page, agents, eh_text_at(item, "name"), eh_text_at(item, "summary"));
        add_settings(&page, options, eh_format(pool, "%s:", eh_text_at(item, "name")),
                     json_object_get(item, "options"));
    }
    add_settings(&page, options, "AGENT:", json_object_get(all, "common_options"));
    json_decref(all);
    return cli_print_page(&page, &call->error);
}

static void describe_on(eh_page *page, json_t *about)
{
    eh_pool *pool = &page->pool;
    const char *name = NULL;
    json_t *label = NULL;
    const char *blurb = spaced(pool, eh_text_at(about, "summary"), eh_text_at(about, "credit"));
    bool solo = eh_count_at(about, "max_players") == 1;

    eh_say(page, EH_TITLE, "%s, for %s player%s", title_words(pool, about),
           players_words(pool, about), solo ? "" : "s");
    if (blurb[0])
        eh_say(page, EH_LINE, "%s", blurb);
    if (!solo && json_is_true(json_object_get(about, "cooperative")))
        eh_say(page, EH_LINE, "All players win or lose together.");
    if (json_array_size(json_object_get(about, "roles"))) {
        eh_say(page, EH_HEADING, "Roles, which rotate unless --roles A,B,... fixes them");
        eh_say(page, EH_LINE, "%s", eh_join(pool, eh_strings_at(pool, about, "roles"), ", "));
    }
    if (json_array_size(json_object_get(about, "rules"))) {
        eh_say(page, EH_HEADING, "Rules, to change with --set RULE=VALUE");
        add_settings(page, eh_grid(page, "lll", NULL), "", json_object_get(about, "rules"));
    }
    if (json_array_size(json_object_get(about, "deck"))) {
        eh_say(page, EH_HEADING, "Cards, to change with --set card.NAME.COLUMN=VALUE");
        eh_report_deck(page, json_object_get(about, "deck"));
        add_settings(page, eh_grid(page, "lll", "Column|Default|"), "",
                     json_object_get(about, "columns"));
    }
    eh_say(page, EH_HEADING, "Figures");

    eh_part *grid = eh_grid(page, "ll", NULL);

    json_object_foreach (json_object_get(about, "figures"), name, label)
        if (!eh_starts_with(name, "uses.") && !eh_starts_with(name, "value."))
            EH_ROW(page, grid, name, json_string_value(label));
    if (json_array_size(json_object_get(about, "deck")))
        EH_ROW(page, grid, "uses.CARD, value.CARD",
               "A card's uses and their value, by all players");
}

static bool describe(cli_call *call)
{
    eh_plan *plan = call->plan;
    eh_recipe recipe;
    eh_page page = {0};
    eh_text csv = {0};

    if (!eh_plan_recipe(plan, "random", &recipe, &call->error))
        return false;

    const eh_cell *cell = eh_cell_make(&plan->pool, &recipe, &call->error);

    if (!cell)
        return false;
    if (plan->print_deck && !cell->deck.column_count)
        return EH_REFUSE(&call->error, "--deck: %s has no cards", cell->game->name);
    if (plan->print_deck) {
        eh_csv_deck(&csv, &cell->deck);
        return cli_print(&csv, &call->error);
    }

    json_t *about = eh_about_game(&plan->pool, cell);

    if (plan->json)
        return cli_print_json(about, &call->error);
    describe_on(&page, about);
    json_decref(about);
    return cli_print_page(&page, &call->error);
}

const cli_command cli_list = {
    .name = "list",
    .operands = "",
    .summary = "List the built-in games and agents.",
    .details = "Every agent plays every game. `evenhand new` starts a game of your own.",
    .examples = "evenhand list\n"
                "evenhand list --json",
    .run = list,
};

const cli_command cli_describe = {
    .name = "describe",
    .operands = "GAME",
    .summary = "Show a game's rule switches, cards and figures.",
    .details = "With --set, it shows the game as changed.",
    .examples = "evenhand describe dogs\n"
                "evenhand describe dogs --deck > deck.csv",
    .run = describe,
};
