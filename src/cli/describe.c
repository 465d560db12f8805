/* The commands that say what there is: list and describe. */
#include "cli/cli.h"
#include "formats/csv.h"
#include "plan/readers.h"
#include "tools/describe/about.h"
#include "tools/describe/report.h"

static bool list(cli_call *call)
{
    eh_listing all = eh_list_built_in(&call->plan->pool);
    eh_page page = {0};

    if (call->plan->json)
        return cli_print_json(&eh_listing_schema, &all, &call->error);
    eh_report_listing(&page, &all);
    return cli_print_page(&page, &call->error);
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

    eh_description about = eh_describe(&plan->pool, cell);

    about.sheets = plan->readings;
    about.agent = eh_skilled_agent(cell->package);
    if (plan->json)
        return cli_print_json(&eh_description_schema, &about, &call->error);
    eh_report_description(&page, &about);
    return cli_print_page(&page, &call->error);
}

const cli_command cli_list = {
    .usage =
        {
            .name = "list",
            .operands = "",
            .summary = "List the built-in games, the genres and the agents.",
            .details = "Every agent plays every game. `evenhand new` starts a game of your own.",
            .examples = "evenhand list\n"
                        "evenhand list --json",
            .keys = "json",
        },
    .run = list,
};

static const eh_key keys[] = {
    {"deck", "[FILE]", EH_KEY_LOCAL | EH_KEY_BARE, eh_take_print_deck,
     "Alone: print only the card table, as CSV. With a file: show the game with those cards."},
};

const cli_command cli_describe = {
    .usage =
        {
            .name = "describe",
            .operands = "GAME",
            .summary = "Show a game's rule switches, cards and figures.",
            .details = "With --set, it shows the game as changed.",
            .examples = "evenhand describe dogs\n"
                        "evenhand describe dogs --deck > deck.csv",
            .keys = "game players set roles deck json",
            EH_OWN_KEYS(keys),
        },
    .run = describe,
};
