#include "plan/plan.h"

#include "catalog/catalog.h"
#include "core/setting.h"
#include "core/words.h"
#include "engine/runner.h"
#include "result/file.h"
#include "script/source.h"

#include <stdlib.h>
#include <string.h>

eh_plan *eh_plan_start(const char *command)
{
    eh_plan *plan = eh_allocate(1, sizeof *plan);

    *plan = (eh_plan){
        .seed = 1, .runs = 1, .threads = eh_core_count(), .ceiling = EH_KERNEL_LEVELS - 1};
    plan->command = eh_format(&plan->pool, "%s", command);
    plan->trainings = (eh_trainings){.pool = &plan->pool, .notes = &plan->notes};
    return plan;
}

void eh_plan_free(eh_plan *plan)
{
    if (plan)
        eh_pool_free(&plan->pool);
    free(plan);
}

bool eh_key_serves(const eh_key *key, const char *command)
{
    size_t length = strlen(command);

    for (const char *at = key->commands; (at = strstr(at, command)); at++)
        if ((at == key->commands || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

/* So that a run's own flags can be handed to replay as they are. */
static bool ignores(const eh_key *key, const char *command)
{
    return strcmp(command, "replay") == 0 && eh_key_serves(key, "run");
}

/* A key may have several rows. The studies come first, and the rest in the table's order. */
static eh_strings commands_that_take(eh_pool *pool, const char *name)
{
    eh_strings found = {0};
    eh_strings commands = {0};

    for (const eh_key *key = eh_keys; key < eh_keys + eh_key_count; key++) {
        if (strcmp(key->name, name) != 0 || (key->traits & EH_KEY_REFUSED))
            continue;

        eh_strings own = eh_split(pool, key->commands, ' ');

        EH_EACH (command, own)
            EH_PUSH(pool, found, *command);
    }
    for (int kind = 0; kind < EH_STUDIES; kind++)
        if (eh_find(EH_NAMES(found.at, found.count), eh_study_names[kind]) >= 0)
            EH_PUSH(pool, commands, eh_study_names[kind]);
    EH_EACH (command, found)
        if (eh_study_named(*command) == EH_STUDIES)
            EH_PUSH(pool, commands, *command);
    return commands;
}

static void refuse_key(eh_plan *plan, const char *prefix, const eh_key *key, eh_error *error)
{
    eh_strings commands = commands_that_take(&plan->pool, key->name);
    bool for_file = strcmp(plan->command, "batch") == 0 && !(key->traits & EH_KEY_LOCAL) &&
                    eh_study_named(commands.at[0]) != EH_STUDIES;

    eh_error_set(error, EH_BAD_INPUT, "%s does not take %s%s; that is for %s%s", plan->command,
                 prefix, key->name, eh_join_words(&plan->pool, commands, "and"),
                 for_file ? "; write it in the experiment file, without the dashes" : "");
}

const eh_key *eh_plan_key(eh_plan *plan, const char *prefix, const char *name, eh_error *error)
{
    eh_strings names = {0};
    const eh_key *elsewhere = NULL;

    for (const eh_key *key = eh_keys; key < eh_keys + eh_key_count; key++) {
        if (prefix[0] && (key->traits & EH_KEY_POSITIONAL))
            continue;
        if (ignores(key, plan->command) && eh_same_name(key->name, name))
            return key;
        if (!eh_key_serves(key, plan->command))
            elsewhere = !elsewhere && eh_same_name(key->name, name) ? key : elsewhere;
        else if (eh_same_name(key->name, name))
            return key;
        else
            EH_PUSH(&plan->pool, names, eh_format(&plan->pool, "%s%s", prefix, key->name));
    }
    if (elsewhere)
        refuse_key(plan, prefix, elsewhere, error);
    else
        eh_look_up(EH_NAMES(names.at, names.count), eh_format(&plan->pool, "%s%s", prefix, name),
                   prefix[0] ? "flag" : "key", error);
    return NULL;
}

bool eh_plan_give(eh_plan *plan, const eh_key *key, const char *value, const char *place,
                  eh_error *error)
{
    eh_change given = {key->name, eh_format(&plan->pool, "%s", value),
                       eh_format(&plan->pool, "%s", place)};

    if (!key->read(plan, &given, error))
        return EH_AT(error, "%s", place);
    EH_PUSH(&plan->pool, plan->history, given);
    EH_EACH (earlier, plan->given) {
        if (earlier->key == key->name && !(key->traits & EH_KEY_REPEATS)) {
            *earlier = given;
            return true;
        }
    }
    EH_PUSH(&plan->pool, plan->given, given);
    return true;
}

const char *eh_plan_path(eh_plan *plan, const char *path)
{
    return eh_format(&plan->pool, "%s%s", plan->folder && path[0] != '/' ? plan->folder : "", path);
}

/* The agent's own file, or a learner's model. */
static bool locate_part(eh_plan *plan, const char **part, bool first, eh_error *error)
{
    const char *key = "";
    const char *path = *part;

    if (first ? !eh_names_a_file(path)
              : !eh_split_pair(&plan->pool, *part, &key, &path) || !eh_same_name(key, "model"))
        return true;
    if (!path[0] || path[0] == '/')
        return true;
    path = eh_plan_path(plan, path);
    *part = first ? path : eh_format(&plan->pool, "%s=%s", key, path);
    return (!strpbrk(plan->folder, ",:") && strcmp(path, eh_tidy(&plan->pool, path)) == 0) ||
           EH_REFUSE(error,
                     "%s: an agent's path cannot hold a comma, a colon or two spaces in a "
                     "row; rename the folder, or run the experiment from inside it",
                     path);
}

bool eh_locate_agents(eh_plan *plan, const char **lineup, eh_error *error)
{
    eh_pool *pool = &plan->pool;
    eh_strings agents = eh_split(pool, *lineup, ',');

    if (!plan->folder)
        return true;
    EH_EACH (agent, agents) {
        eh_strings parts = eh_split(pool, *agent, ':');

        /* An agent of the user's may have an option of that name too. */
        for (int i = 0; i < (eh_names_a_file(parts.at[0]) ? 1 : parts.count); i++)
            if (!locate_part(plan, &parts.at[i], i == 0, error))
                return false;
        *agent = eh_join(pool, parts, ":");
    }
    *lineup = eh_join(pool, agents, ",");
    return true;
}

bool eh_plan_has(const eh_plan *plan, const char *key)
{
    EH_EACH (given, plan->given)
        if (strcmp(given->key, key) == 0)
            return true;
    return false;
}

/* Two commands may each have a row for the same name. */
static bool decides_result(const eh_plan *plan, const eh_key *key, const eh_change *given)
{
    return given->key == key->name && eh_key_serves(key, plan->command) &&
           !(key->traits & EH_KEY_LOCAL);
}

json_t *eh_plan_json(const eh_plan *plan)
{
    json_t *object = json_object();

    for (const eh_key *key = eh_keys; key < eh_keys + eh_key_count; key++) {
        EH_EACH (given, plan->given) {
            if (!decides_result(plan, key, given))
                continue;
            if (!(key->traits & EH_KEY_REPEATS)) {
                eh_put(object, key->name, eh_json_text(given->value));
                continue;
            }
            if (!json_object_get(object, key->name))
                eh_put(object, key->name, json_array());
            eh_append(json_object_get(object, key->name), eh_json_text(given->value));
        }
    }
    return object;
}

json_t *eh_plan_keys(const eh_plan *plan)
{
    json_t *list = json_array();

    EH_EACH (given, plan->history) {
        const eh_key *key = eh_keys;

        while (key < eh_keys + eh_key_count && !decides_result(plan, key, given))
            key++;
        if (key < eh_keys + eh_key_count)
            eh_append(list, json_pack("[so]", key->name, eh_json_text(given->value)));
    }
    return list;
}

const char *eh_plan_command(eh_pool *pool, const eh_plan *plan)
{
    eh_text text = {0};

    eh_text_add(&text, "evenhand %s", plan->command);
    for (const eh_key *key = eh_keys; key < eh_keys + eh_key_count; key++) {
        EH_EACH (given, plan->given) {
            if (!decides_result(plan, key, given))
                continue;
            if (!key->value_name && strcmp(given->value, "false") == 0)
                continue;
            if (key->traits & EH_KEY_POSITIONAL)
                eh_text_add(&text, " %s", eh_shell_path(pool, given->value));
            else if (key->value_name)
                eh_text_add(&text, " %s", eh_shell_flag(pool, key->name, given->value));
            else
                eh_text_add(&text, " --%s", key->name);
        }
    }
    return eh_keep(pool, &text);
}

bool eh_read_changes(eh_pool *pool, const char *text, const char *place, eh_changes *changes,
                     eh_error *error)
{
    eh_strings pieces = eh_split_bare(pool, text, ',');
    int before = changes->count;

    EH_EACH (piece, pieces) {
        const char *equals = eh_find_bare(*piece, '=');
        eh_change *last = changes->count > before ? &changes->at[changes->count - 1] : NULL;

        if (equals && equals != *piece)
            EH_PUSH(pool, *changes,
                    (eh_change){eh_unescaped(pool, *piece, equals),
                                eh_unescaped(pool, equals + 1, NULL), place});
        else if (!last)
            return EH_REFUSE(error, "write a setting as KEY=VALUE, not \"%.200s\"", text);
        else if (**piece)
            last->value = eh_format(pool, "%s,%s", last->value, eh_unescaped(pool, *piece, NULL));
    }
    return true;
}

bool eh_read_lineup(eh_pool *pool, const char *text, eh_strings *agents, eh_error *error)
{
    *agents = eh_split(pool, text, ',');
    EH_EACH (agent, *agents)
        if (!**agent)
            return EH_REFUSE(error, "an agent's name is empty; write them like blocker,random");
    return true;
}

bool eh_read_seats(eh_pool *pool, const char *text, bool *fixed, eh_error *error)
{
    eh_setting seats = {"", EH_CHOICE, "rotate", .choices = "rotate=rotated|fixed"};
    eh_value value;

    if (!eh_setting_read(pool, &seats, text, &value, error))
        return false;
    *fixed = value.whole;
    return true;
}

const char *eh_skilled_agent(const eh_game_package *package)
{
    return package->agent ? package->agent : "blocker";
}

bool eh_plan_recipe(eh_plan *plan, const char *agent, eh_recipe *recipe, eh_error *error)
{
    if (!plan->game)
        return EH_REFUSE(error, "name a game; `evenhand list` shows the built-in ones");
    *recipe = (eh_recipe){.name = "baseline",
                          .game = plan->game,
                          .package = eh_find_game(&plan->pool, plan->game, error),
                          .changes = plan->changes,
                          .agents = plan->agents,
                          .agents_place = plan->agents_place,
                          .roles = plan->roles,
                          .roles_place = plan->roles_place,
                          .fixed_seats = plan->fixed_seats,
                          .trainings = &plan->trainings};
    if (!recipe->package)
        return EH_AT(error, "%s", plan->game_place);
    if (!recipe->agents.count && !agent && recipe->package->agent)
        recipe->agents_place = eh_format(&plan->pool, "%s: agent", plan->game);
    if (!recipe->agents.count)
        EH_PUSH(&plan->pool, recipe->agents, agent ? agent : eh_skilled_agent(recipe->package));
    EH_EACH (note, recipe->package->notes)
        EH_PUSH(&plan->pool, plan->notes, *note);
    if (!plan->deck_path)
        return true;
    recipe->deck_path = plan->deck_path;
    recipe->deck = eh_plan_deck(plan, recipe->package->game, plan->deck_path, error);
    return recipe->deck || EH_AT(error, "%s", plan->folder ? plan->deck_place : "");
}
