#include "tools/check/check.h"

#include "analysis/cost.h"
#include "analysis/lineup.h"
#include "core/setting.h"
#include "core/words.h"
#include "engine/meter.h"
#include "learn/train.h"
#include "script/lua/leak.h"
#include "tools/check/findings.h"

#include <inttypes.h>

/* Moves for each part, shared among the setups. They make a check last a few seconds. */
enum {
    SURVEYED_MOVES = 60000,
    INSPECTED_MOVES = 1200,
    LEAK_MOVES = 16000,
    AGENT_MOVES = 50,
    C_IS_FASTER = 4,
    LONGEST_FOR_AGENTS = 2000,
    PLAYS_A_CHECK = 7, /* of an agent's game: one to survey it, and the conformance suite's */
    MOST_SURVEYED = 1000,
    MOST_INSPECTED = 40,
    TRIES_A_GAME = 16,
};

/* In the seconds of analysis/cost.h. A game with dearer moves gets fewer of them. */
static const double usual_move = 8e-6;
static const double dearest_game = 4e-3; /* of random players, for all setups to be inspected */
static const double dearest_agent = 0.7; /* for the check of one agent */

typedef EH_LIST(eh_recipe) recipes;

typedef struct {
    eh_plan *plan;
    eh_runner *runner;
    eh_findings found;
    eh_habits habits;
    uint64_t shares; /* of each allowance */
    uint64_t games, length;
    eh_cost cost; /* of random players, in the first setup */
    int swaps;
    eh_check_result *result;
} checking;

static bool is_set(const eh_plan *plan, const char *key)
{
    EH_EACH (change, plan->changes)
        if (eh_same_name(change->key, key))
            return true;
    return false;
}

static void add_setup(eh_pool *pool, recipes *all, const char *key, const char *value)
{
    eh_recipe recipe = all->at[0];

    recipe.name = eh_format(pool, "%s=%s", key, value);
    recipe.changes = (eh_changes){0};
    EH_EACH (change, all->at[0].changes)
        EH_PUSH(pool, recipe.changes, *change);
    EH_PUSH(pool, recipe.changes, (eh_change){key, value, ""});
    EH_PUSH(pool, *all, recipe);
}

/* The plan's own, then each that differs from it in one thing that the user left open. */
static recipes list_setups(eh_plan *plan, const eh_recipe *recipe, const eh_cell *cell)
{
    eh_pool *pool = &plan->pool;
    const eh_game *game = cell->game;
    recipes all = {0};

    EH_PUSH(pool, all, *recipe);
    for (int players = game->min_players; players <= game->max_players; players++)
        if (players != cell->players && !is_set(plan, "players") && recipe->agents.count == 1)
            add_setup(pool, &all, "players", eh_format(pool, "%d", players));
    for (int i = 0; i < game->rule_count; i++) {
        const eh_setting *rule = &game->rules[i];
        eh_strings choices =
            rule->type == EH_CHOICE ? eh_setting_choices(pool, rule) : (eh_strings){0};

        if (is_set(plan, rule->name))
            continue;
        if (rule->type == EH_SWITCH)
            add_setup(pool, &all, rule->name, cell->settings[i].whole ? "false" : "true");
        for (int choice = 0; choice < choices.count; choice++)
            if (choice != cell->settings[i].whole)
                add_setup(pool, &all, rule->name, choices.at[choice]);
    }
    return all;
}

/* One agent in each of that many seats. */
static const eh_cell *cell_of(eh_pool *pool, eh_recipe recipe, const char *agent, int players,
                              eh_error *error)
{
    int entries = recipe.agents.count > 1 ? players : 1;

    recipe.agents = (eh_strings){0};
    while (entries--)
        EH_PUSH(pool, recipe.agents, agent);
    return eh_cell_make(pool, &recipe, error);
}

/* How many games that many moves pay for, unless the user has said. */
static uint64_t games_for(const checking *self, const eh_cell *cell, uint64_t moves, uint64_t most)
{
    moves *= eh_script_of(cell->game) ? 1 : C_IS_FASTER;
    return self->plan->games ? self->plan->games
                             : EH_MAX(1, EH_MIN(most, moves / self->shares / self->length));
}

static bool conforms(checking *self, const eh_cell *cell, uint64_t games)
{
    eh_faults faults = eh_conform(&self->plan->pool, cell, self->plan->seed, games);

    EH_EACH (fault, faults)
        eh_add_fault(&self->found, cell, *fault);
    return !faults.count;
}

static bool keeps_secrets(checking *self, const eh_cell *cell, eh_check_findings *list,
                          const char *kind)
{
    uint64_t games = games_for(self, cell, LEAK_MOVES / TRIES_A_GAME, MOST_INSPECTED);
    const eh_script *script = eh_script_of(cell->game);

    for (uint64_t index = 0; script && (cell->deck.count || script->secrets) && index < games;
         index++) {
        const char *leak = eh_find_leak(&self->plan->pool, cell, self->plan->seed, index,
                                        TRIES_A_GAME, &self->swaps);

        if (leak) {
            eh_add_finding(&self->found, list, kind, leak, cell, index);
            return false;
        }
    }
    return true;
}

/* Returns how many games ended, or 0 after a fault. */
static uint64_t survey(checking *self, const eh_cell *cell, eh_allowance allowed)
{
    if (self->plan->games)
        allowed = (eh_allowance){self->plan->games, UINT64_MAX, allowed.longest};

    eh_survey seen = eh_survey_cell(cell, self->plan->seed, allowed, &self->habits);

    self->games += seen.games;
    self->length = 1 + seen.moves / EH_MAX(1, seen.games);
    if (seen.error.status) {
        eh_add_fault(&self->found, cell,
                     (eh_fault){EH_FAULT_ERROR, seen.error.message, EH_MAX(1, seen.games) - 1});
        return 0;
    }
    if (seen.cut_short)
        eh_add_finding(&self->found, cell->all_random ? self->found.faults : self->found.notes,
                       cell->all_random ? "endless" : "long_game",
                       eh_format(&self->plan->pool,
                                 "With %s players, a game was left after %" PRIu64
                                 " moves. Look for a move that can be repeated for ever.",
                                 cell->lineup[0].text, allowed.longest),
                       cell, seen.games - 1);
    return eh_judge_length(&self->found, cell, &seen) ? seen.games - seen.cut_short : 0;
}

static void list_cell(checking *self, const eh_cell *cell, uint64_t games_before, bool sound)
{
    eh_pool *pool = &self->plan->pool;

    EH_PUSH(pool, self->result->setups,
            (eh_checked_setup){cell->name, eh_lineup_of(pool, cell), self->games - games_before,
                               sound});
}

/* The most thorough of the agent's forms whose games are quick enough, or NULL. */
static const eh_cell *affordable(checking *self, const eh_recipe *recipe, const char *forms,
                                 int players)
{
    eh_strings agents = eh_split(&self->plan->pool, forms, ' ');
    eh_error error = {0};

    EH_EACH (agent, agents) {
        const eh_cell *cell = cell_of(&self->plan->pool, *recipe, *agent, players, &error);

        if (cell && (self->plan->games || PLAYS_A_CHECK * eh_cost_of(cell).game <= dearest_agent))
            return cell;
    }
    return NULL;
}

static bool check_rules(checking *self, const eh_cell *cell, bool inspect)
{
    uint64_t before = self->games;
    eh_allowance allowed = {MOST_SURVEYED, 1 + SURVEYED_MOVES / self->shares,
                            UINT64_C(10) * EH_MAX_TURNS};
    /* The survey trusts a game to keep the interface, as one in Lua must. */
    bool sound = eh_script_of(cell->game) || conforms(self, cell, 1);

    sound =
        sound && survey(self, cell, allowed) &&
        keeps_secrets(self, cell, self->found.faults, "leak") &&
        (!inspect || conforms(self, cell, games_for(self, cell, INSPECTED_MOVES, MOST_INSPECTED)));
    list_cell(self, cell, before, sound);
    return sound;
}

/* What only a learner would see is no fault of a game that has not asked for one. */
static void check_for_learner(checking *self, const eh_cell *random)
{
    const eh_script *script = eh_script_of(random->game);

    if (!script || script->observes || random->observed)
        return;

    eh_cell *observed = EH_NEW(&self->plan->pool, eh_cell, 1);
    int swaps = self->swaps;

    *observed = *random;
    observed->observed = true;
    keeps_secrets(self, observed, self->found.notes, "learner_leak");
    self->swaps = swaps;
}

static void check_agents(checking *self, const eh_cell *cell)
{
    uint64_t before = self->games;
    int faults = self->found.faults->count;
    uint64_t games = survey(self, cell, (eh_allowance){10, AGENT_MOVES, LONGEST_FOR_AGENTS});

    if (games)
        conforms(self, cell, games);
    list_cell(self, cell, before, self->found.faults->count == faults);
}

/* `cell` has the user's agents, if they named any. */
static void check_all(checking *self, const eh_recipe *recipe, const eh_cell *cell)
{
    static const char *const agents[] = {"greedy greedy:samples=1", "blocker blocker:samples=1",
                                         "mcts:sims=4"};
    eh_pool *pool = &self->plan->pool;
    recipes setups = list_setups(self->plan, recipe, cell);
    eh_error error = {0};

    /* A fault that all setups share would only be found again, and an endless loop slowly. */
    for (int i = 0; i < setups.count; i++) {
        const eh_cell *random = cell_of(pool, setups.at[i], "random", cell->players, &error);

        if (random && !i)
            self->cost = eh_cost_of(random);
        self->shares = (setups.count == 1 ? 1
                        : i               ? 2 * (uint64_t)(setups.count - 1)
                                          : 2) *
                       (uint64_t)EH_MAX(1, self->cost.step / usual_move);
        if (!random)
            eh_add_finding(&self->found, self->found.notes, "refused_setup",
                           eh_format(pool, "%s was not checked, since the game refuses it: %s",
                                     setups.at[i].name, error.message),
                           NULL, 0);
        else if (!check_rules(self, random,
                              !i || self->plan->games || self->cost.game <= dearest_game))
            return;
        if (random && !i)
            check_for_learner(self, random);
    }
    if (!eh_train(self->runner, &cell, 1, NULL, &error))
        eh_add_fault(&self->found, cell, (eh_fault){EH_FAULT_ERROR, error.message, 0});
    else if (!cell->all_random)
        check_agents(self, cell);
    for (int i = 0; i < EH_COUNT(agents) && !self->plan->agents.count && self->habits.choices &&
                    !self->found.faults->count;
         i++) {
        const eh_cell *thinking = affordable(self, recipe, agents[i], cell->players);

        if (thinking)
            check_agents(self, thinking);
    }
    if (!self->found.faults->count)
        eh_judge_habits(&self->found, cell, &self->habits, self->games);
}

bool eh_check(eh_plan *plan, eh_runner *runner, eh_check_result *result, eh_error *error)
{
    eh_recipe recipe;

    if (!eh_plan_recipe(plan, "random", &recipe, error))
        return false;

    const eh_cell *cell = eh_cell_make(&plan->pool, &recipe, error);

    if (!cell)
        return false;

    /* A script's features are checked only if a learner may read them: `observe` may be a name
     * of its own. */
    recipe.observed = cell->observed || (eh_script_of(cell->game) ? recipe.package->agent != NULL
                                                                  : cell->game->observe != NULL);

    checking self = {.plan = plan,
                     .runner = runner,
                     .found = {&plan->pool, plan->seed, &result->faults, &result->notes},
                     .habits.misses.pool = &plan->pool,
                     .result = result};

    *result = (eh_check_result){plan->game, cell->game->title, .seed = plan->seed};
    check_all(&self, &recipe, cell);
    eh_judge_typos(&self.found, cell, &self.habits);
    result->sound = !result->faults.count;
    result->games = self.games;
    result->swaps = self.swaps;
    result->sheets = plan->readings;
    return true;
}
