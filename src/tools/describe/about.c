#include "tools/describe/about.h"

#include "catalog/catalog.h"
#include "catalog/recipe.h"
#include "catalog/starters.h"
#include "core/setting.h"

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

/* `values` may be NULL. */
static eh_setting_listings list_settings(eh_pool *pool, const eh_setting *settings, int count,
                                         const eh_value *values)
{
    const eh_value *usual = eh_setting_defaults(pool, settings, count, &(eh_error){0});
    const eh_entry *now = values ? eh_entries_of(pool, settings, values, count, true).at : NULL;
    eh_setting_listings list = {0};

    for (int i = 0; usual && i < count; i++)
        EH_PUSH(pool, list,
                (eh_setting_listing){settings[i].name, eh_setting_range(pool, &settings[i]),
                                     or_empty(settings[i].help),
                                     eh_scalar_of(&settings[i], &usual[i]),
                                     now ? &now[i].value : NULL});
    return list;
}

static eh_game_listing list_game(const eh_game *game)
{
    return (eh_game_listing){
        game->name,        game->title,       or_empty(game->summary), or_empty(game->credit),
        game->min_players, game->max_players, game->usual_players};
}

eh_listing eh_list_built_in(eh_pool *pool)
{
    eh_listing all = {.common_options =
                          list_settings(pool, eh_common_options, EH_COMMON_OPTIONS, NULL)};
    eh_starters starters = eh_named_starters(pool);

    for (const eh_game_package *const *package = eh_built_in_games; *package; package++)
        EH_PUSH(pool, all.games, list_game((*package)->game));
    for (const eh_agent *const *agent = eh_built_in_agents; *agent; agent++)
        EH_PUSH(pool, all.agents,
                (eh_agent_listing){
                    (*agent)->name, (*agent)->summary,
                    list_settings(pool, (*agent)->options, (*agent)->option_count, NULL)});
    EH_EACH (starter, starters)
        if (starter->is_genre)
            EH_PUSH(pool, all.genres,
                    (eh_genre_listing){starter->name, starter->title, starter->summary});
    return all;
}

eh_description eh_describe(eh_pool *pool, const eh_cell *cell)
{
    const eh_game *game = cell->game;
    eh_description about = {.game = list_game(game),
                            .rules =
                                list_settings(pool, game->rules, game->rule_count, cell->settings),
                            .columns = list_settings(pool, game->columns, game->column_count, NULL),
                            .deck = eh_rows_of(pool, &cell->deck, true),
                            .cooperative = game->cooperative};

    for (int role = 0; role < game->role_count; role++)
        EH_PUSH(pool, about.roles, game->roles[role]);
    for (int loss = 0; loss < game->loss_count; loss++)
        EH_PUSH(pool, about.losses, game->losses[loss]);
    for (int side = 0; side < game->side_count; side++)
        EH_PUSH(pool, about.sides, game->sides[side]);
    EH_EACH (figure, cell->figures.list)
        EH_PUSH(pool, about.figures, (eh_legend_entry){figure->id, figure->label, figure->share});
    return about;
}
