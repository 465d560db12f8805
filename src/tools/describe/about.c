#include "tools/describe/about.h"

#include "catalog/catalog.h"
#include "catalog/recipe.h"
#include "core/setting.h"

/* `values` may be NULL. */
static json_t *about_settings(eh_pool *pool, const eh_setting *settings, int count,
                              const eh_value *values)
{
    const eh_value *usual = eh_setting_defaults(pool, settings, count, &(eh_error){0});
    json_t *list = json_array();

    for (int i = 0; usual && i < count; i++) {
        json_t *about = json_pack("{so so so so}", "name", eh_json_text(settings[i].name),
                                  "default", eh_json_value(&settings[i], &usual[i]), "range",
                                  eh_json_text(eh_setting_range(pool, &settings[i])), "help",
                                  eh_json_text(settings[i].help));

        if (values)
            eh_put(about, "value", eh_json_value(&settings[i], &values[i]));
        eh_append(list, about);
    }
    return list;
}

static json_t *cover_of(const eh_game *game)
{
    return json_pack("{so so so so si si si}", "name", eh_json_text(game->name), "title",
                     eh_json_text(game->title), "summary", eh_json_text(game->summary), "credit",
                     eh_json_text(game->credit ? game->credit : ""), "min_players",
                     game->min_players, "max_players", game->max_players, "usual_players",
                     game->usual_players);
}

json_t *eh_about_all(eh_pool *pool)
{
    json_t *games = json_array();
    json_t *agents = json_array();

    for (const eh_game_package *const *package = eh_built_in_games; *package; package++)
        eh_append(games, cover_of((*package)->game));
    for (const eh_agent *const *agent = eh_built_in_agents; *agent; agent++)
        eh_append(agents,
                  json_pack("{ss ss so}", "name", (*agent)->name, "summary", (*agent)->summary,
                            "options",
                            about_settings(pool, (*agent)->options, (*agent)->option_count, NULL)));
    return json_pack("{so so so}", "games", games, "agents", agents, "common_options",
                     about_settings(pool, eh_common_options, EH_COMMON_OPTIONS, NULL));
}

static json_t *names_of(const char *const *names, int count)
{
    json_t *list = json_array();

    for (int i = 0; i < count; i++)
        eh_append(list, eh_json_text(names[i]));
    return list;
}

json_t *eh_about_game(eh_pool *pool, const eh_cell *cell)
{
    const eh_game *game = cell->game;
    json_t *about = cover_of(game);
    json_t *figures = json_object();

    EH_EACH (figure, cell->figures.list)
        eh_put(figures, figure->name, eh_json_text(figure->label));
    eh_put(about, "rules", about_settings(pool, game->rules, game->rule_count, cell->settings));
    eh_put(about, "columns", about_settings(pool, game->columns, game->column_count, NULL));
    eh_put(about, "deck", eh_json_deck(&cell->deck));
    eh_put(about, "roles", names_of(game->roles, game->role_count));
    eh_put(about, "cooperative", json_boolean(game->cooperative));
    eh_put(about, "losses", names_of(game->losses, game->loss_count));
    eh_put(about, "figures", figures);
    return about;
}
