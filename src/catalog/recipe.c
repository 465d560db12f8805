#include "catalog/recipe.h"

#include "catalog/agent_keys.h"
#include "catalog/corrections.h"
#include "catalog/dud.h"
#include "catalog/idle.h"
#include "catalog/learners.h"
#include "catalog/shared_turns.h"
#include "core/added.h"
#include "core/setting.h"
#include "core/words.h"
#include "engine/restriction.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

static bool change_players(eh_pool *pool, eh_cell *cell, const char *text, eh_error *error)
{
    const eh_game *game = cell->package->game;
    eh_setting players = {"players", EH_WHOLE, "2", game->min_players, game->max_players, "", ""};
    eh_value value;

    if (!eh_setting_read(pool, &players, text, &value, error))
        return false;
    cell->players = value.whole;
    return true;
}

static bool apply_change(eh_pool *pool, eh_cell *cell, const eh_change *change, eh_error *error)
{
    const char *card = eh_after_card(change->key);
    const eh_game *game = cell->package->game;
    eh_strings keys = {0};

    if (card)
        return eh_deck_set(pool, &cell->deck, card, change->value, error) ||
               EH_AT(error, "%s", change->key);

    int rule = eh_find(EH_NAMES(game->rules, game->rule_count), change->key);

    if (rule >= 0)
        return eh_setting_read(pool, &game->rules[rule], change->value, &cell->settings[rule],
                               error);
    if (eh_is_agent_key(game, change->key, &(eh_agent_key){0}))
        return true;
    if (eh_same_name(change->key, "players"))
        return change_players(pool, cell, change->value, error);

    for (rule = 0; rule < game->rule_count; rule++)
        EH_PUSH(pool, keys, game->rules[rule].name);
    EH_PUSH(pool, keys, "players");
    if (eh_find(EH_NAMES(cell->deck.names, cell->deck.count),
                eh_split(pool, change->key, '.').at[0]) >= 0)
        return EH_REFUSE(error, "unknown rule \"%s\"; did you mean \"card.%s\"?", change->key,
                         change->key);
    eh_look_up(EH_NAMES(keys.at, keys.count), change->key, "rule", error);
    return false;
}

/* The deck is left in `scratch`. */
static bool apply_changes(eh_pool *pool, eh_pool *scratch, eh_cell *cell, const eh_recipe *recipe,
                          eh_error *error)
{
    const eh_game *game = cell->package->game;

    if (recipe->deck)
        cell->deck = eh_deck_copy(scratch, recipe->deck, 0);
    else if (!eh_deck_of_game(scratch, game, &cell->deck, error))
        return false;
    EH_EACH (change, recipe->changes) {
        if (!apply_change(pool, cell, change, error))
            return EH_AT(error, "%s", change->place);
        EH_PUSH(pool, cell->set_keys, change->key);
    }
    return eh_deck_imply(scratch, game, &cell->deck, error);
}

static bool count_players(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, eh_error *error)
{
    const eh_game *game = cell->package->game;
    eh_strings agents = recipe->agents;

    if (!cell->players)
        cell->players = agents.count > 1 ? agents.count : game->usual_players;
    if (cell->players < game->min_players || cell->players > game->max_players)
        return EH_REFUSE(error, "the line-up has %d agents, but %s is for %s%d players",
                         agents.count, game->name,
                         game->min_players < game->max_players
                             ? eh_format(pool, "%d to ", game->min_players)
                             : "",
                         game->max_players);
    if (agents.count > 1 && agents.count != cell->players)
        return EH_REFUSE(error,
                         "the line-up has %d agents, but there are %d players; name one agent "
                         "for each player, or a single one for all",
                         agents.count, cell->players);
    return true;
}

static bool rotates_roles(const eh_recipe *recipe)
{
    const eh_game *game = recipe->package->game;

    return !recipe->roles || (eh_same_name(recipe->roles, "rotate") &&
                              eh_find(EH_NAMES(game->roles, game->role_count), "rotate") < 0);
}

/* Like a line-up of several, it says how many play if nothing else does. */
static bool read_roles(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, int *roles,
                       eh_error *error)
{
    const eh_game *game = cell->package->game;
    eh_strings names = eh_split_bare(pool, recipe->roles, ',');
    int players = cell->players              ? cell->players
                  : recipe->agents.count > 1 ? recipe->agents.count
                                             : 0;

    if (!game->role_count)
        return EH_REFUSE(error, "%s has no roles; leave them out", game->name);
    if (!players && names.count >= game->min_players && names.count <= game->max_players)
        players = cell->players = names.count;
    if (names.count != players || players > EH_MAX_PLAYERS)
        return EH_REFUSE(error, "that names %d, but there are %d players; name one role for each",
                         names.count, players ? players : game->usual_players);
    for (int entry = 0; entry < players; entry++) {
        roles[entry] = eh_look_up(EH_NAMES(game->roles, game->role_count),
                                  eh_unescaped(pool, names.at[entry], NULL), "role", error);
        if (roles[entry] < 0)
            return false;
        for (int earlier = 0; earlier < entry; earlier++)
            if (roles[earlier] == roles[entry])
                return EH_REFUSE(error, "%s is there twice; no two players have the same role",
                                 game->roles[roles[entry]]);
    }
    cell->fixed_roles = true;
    return true;
}

static const char *flags_of(eh_pool *pool, const eh_cell *cell, const eh_recipe *recipe)
{
    eh_text text = {0};

    eh_text_add(&text, "%s",
                eh_shell_path(pool, recipe->game ? recipe->game : cell->package->game->name));
    if (recipe->agents.count > 1 || strcmp(cell->lineup[0].text, eh_random_agent.name) != 0)
        eh_text_add(&text, " %s",
                    eh_shell_flag(pool, "agents", eh_join(pool, recipe->agents, ",")));
    if (recipe->deck_path)
        eh_text_add(&text, " %s", eh_shell_flag(pool, "deck", recipe->deck_path));
    EH_EACH (change, recipe->changes)
        eh_text_add(
            &text, " %s",
            eh_shell_flag(pool, "set",
                          eh_format(pool, "%s=%s", eh_escaped(pool, change->key), change->value)));
    if (cell->fixed_roles)
        eh_text_add(&text, " %s", eh_shell_flag(pool, "roles", recipe->roles));
    if (recipe->fixed_seats)
        eh_text_add(&text, " --seats fixed");
    if (recipe->split.own_deals)
        eh_text_add(&text, " --deal-seed %" PRIu64, recipe->split.deal_seed);
    if (recipe->split.hold)
        eh_text_add(&text, " --hold %s:%" PRIu64,
                    recipe->split.hold == EH_HOLD_DEAL ? "deal" : "agents",
                    recipe->split.held_game);
    return eh_keep(pool, &text);
}

static const char *place_of(const eh_recipe *recipe, const eh_restriction *restriction)
{
    EH_EACH (change, recipe->changes)
        if (eh_key_restricts(recipe->package->game, change->key) &&
            eh_same_name(change->value, restriction->pattern))
            return change->place;
    return recipe->agents_place ? recipe->agents_place : "";
}

static bool restrict_players(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, eh_error *error)
{
    if (!recipe->counts_choices && !eh_is_restricted(cell))
        return true;
    cell->counts_choices = recipe->counts_choices;
    cell->repertoire =
        recipe->repertoire ? recipe->repertoire : eh_repertoire_of(pool, cell, error);
    if (!cell->repertoire)
        return false;
    for (eh_player *player = cell->lineup; player < cell->lineup + cell->players; player++)
        EH_EACH (each, player->restrictions)
            if (!eh_restriction_resolve(pool, each, cell->repertoire, error))
                return EH_AT(error, "%s=%.200s", eh_restriction_names[each->kind], each->pattern) ||
                       EH_AT(error, "%s", place_of(recipe, each));
    eh_cell_lay_out(pool, cell);
    return true;
}

static bool adapts_apart(const eh_recipe *recipe)
{
    return recipe->origin || recipe->adopted || recipe->adapting_games || recipe->adaptations > 1;
}

static bool fill(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, eh_error *error)
{
    const eh_game *game = recipe->package->game;
    int roles[EH_MAX_PLAYERS] = {0};

    *cell = (eh_cell){.name = recipe->name,
                      .package = recipe->package,
                      .fixed_seats = recipe->fixed_seats,
                      .deck_path = recipe->deck_path,
                      .split = recipe->split};
    cell->settings = eh_setting_defaults(pool, game->rules, game->rule_count, error);
    if (!cell->settings)
        return false;
    if (recipe->like)
        cell->figures.list = recipe->like->figures.list;

    eh_pool scratch = {0};
    bool changed = apply_changes(pool, &scratch, cell, recipe, error);

    if (changed)
        cell->deck =
            eh_deck_keep(pool, &cell->deck, recipe->like ? &recipe->like->deck : &(eh_deck){0});
    eh_pool_free(&scratch);
    if (!changed)
        return false;
    if (!rotates_roles(recipe) && !read_roles(pool, cell, recipe, roles, error))
        return EH_AT(error, "%s", recipe->roles_place ? recipe->roles_place : "");
    if (!count_players(pool, cell, recipe, error))
        return EH_AT(error, "%s", recipe->agents_place ? recipe->agents_place : "");
    for (int entry = 0; entry < cell->players; entry++) {
        if (!eh_entry_read(pool, recipe, entry, cell, error))
            return false;
        cell->lineup[entry].role = roles[entry];
    }
    cell->flags = flags_of(pool, cell, recipe);
    cell->correction = eh_game_correction(cell->package->game);
    cell->watched = recipe->watched;
    cell->followed = recipe->followed;
    cell->observed = recipe->observed;
    EH_EACH (figure, recipe->wanted)
        cell->watched |= strncasecmp(*figure, "flow.", strlen("flow.")) == 0;
    if (!eh_cell_prepare(pool, cell, error) || !eh_check_idle_cells(pool, cell, recipe, error) ||
        !restrict_players(pool, cell, recipe, error) ||
        !eh_cell_prepare_agents(pool, cell, error) || !eh_plan_learners(pool, cell, recipe, error))
        return false;
    cell->shared_turns = eh_blocker_shares_turns(cell);
    /* No flags of `replay` give a learner that has adapted. */
    for (int entry = 0; entry < cell->players && adapts_apart(recipe); entry++)
        cell->flags = cell->lineup[entry].learns ? NULL : cell->flags;
    EH_EACH (figure, recipe->wanted)
        if (!eh_cell_add_power(pool, cell, recipe, *figure, error))
            return false;
    return true;
}

eh_cell *eh_cell_make(eh_pool *pool, const eh_recipe *recipe, eh_error *error)
{
    eh_cell *cell = EH_NEW(pool, eh_cell, 1);

    return fill(pool, cell, recipe, error) ? cell : NULL;
}
