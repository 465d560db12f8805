#include "plan/plan.h"

#include "catalog/catalog.h"
#include "core/setting.h"
#include "core/words.h"
#include "engine/runner.h"
#include "script/lua/script.h"
#include "script/source.h"

#include <stdlib.h>
#include <string.h>

eh_plan *eh_plan_new(eh_commands commands)
{
    eh_plan *plan = eh_allocate(1, sizeof *plan);

    *plan = (eh_plan){.seed = 1, .threads = eh_core_count(), .ceiling = EH_KERNEL_LEVELS - 1};
    plan->trainings = (eh_trainings){.pool = &plan->pool, .notes = &plan->notes};
    EH_EACH (command, commands)
        EH_PUSH(&plan->pool, plan->commands, *command);
    return plan;
}

void eh_plan_choose(eh_plan *plan, const eh_command *command)
{
    plan->command = command;
    plan->keys = eh_keys_of(&plan->pool, command, command->keys);
    plan->options = eh_pool_take(&plan->pool, 1, command->options_size);
}

void eh_plan_free(eh_plan *plan)
{
    if (plan)
        eh_pool_free(&plan->pool);
    free(plan);
}

static const eh_key *find_key(eh_keys keys, const char *name, bool flag)
{
    EH_EACH (key, keys)
        if (eh_same_name((*key)->name, name) && !(flag && ((*key)->traits & EH_KEY_POSITIONAL)))
            return *key;
    return NULL;
}

/* False if no other command takes it either. */
static bool refuse_as_foreign(eh_plan *plan, const char *prefix, const char *name, eh_error *error)
{
    eh_strings takers = {0};
    const eh_key *first = NULL;
    bool for_file = false;

    EH_EACH (command, plan->commands) {
        const eh_key *key =
            find_key(eh_keys_of(&plan->pool, *command, (*command)->keys), name, prefix[0]);

        if (!key || (key->traits & EH_KEY_REFUSED))
            continue;
        first = first ? first : key;
        for_file |= (*command)->is_study && !(key->traits & EH_KEY_LOCAL);
        EH_PUSH(&plan->pool, takers, (*command)->name);
    }
    if (first)
        eh_error_set(error, EH_BAD_INPUT, "%s does not take %s%s; that is for %s%s",
                     plan->command->name, prefix, first->name,
                     eh_join_words(&plan->pool, takers, "and"),
                     for_file && strcmp(plan->command->name, "batch") == 0
                         ? "; write it in the experiment file, without the dashes"
                         : "");
    return first;
}

const eh_key *eh_plan_key(eh_plan *plan, const char *prefix, const char *name, eh_error *error)
{
    eh_pool *pool = &plan->pool;
    const eh_key *found = find_key(plan->keys, name, prefix[0]);
    eh_strings names = {0};

    if (!found)
        found = find_key(eh_keys_of(pool, plan->command, plan->command->idle_keys), name, false);
    if (found || refuse_as_foreign(plan, prefix, name, error))
        return found;
    EH_EACH (key, plan->keys)
        if (!prefix[0] || !((*key)->traits & EH_KEY_POSITIONAL))
            EH_PUSH(pool, names, eh_format(pool, "%s%s", prefix, (*key)->name));
    eh_look_up(EH_NAMES(names.at, names.count), eh_format(pool, "%s%s", prefix, name),
               prefix[0] ? "flag" : "key", error);
    return NULL;
}

bool eh_plan_give(eh_plan *plan, const eh_key *key, const char *value, const char *place,
                  eh_error *error)
{
    eh_change given = {key->name, eh_copy(&plan->pool, value), eh_copy(&plan->pool, place)};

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

eh_plan_entries eh_plan_entries_of(eh_pool *pool, const eh_plan *plan)
{
    eh_plan_entries entries = {0};

    EH_EACH (key, plan->keys) {
        eh_plan_entry entry = {(*key)->name, .repeats = (*key)->traits & EH_KEY_REPEATS};

        EH_EACH (given, plan->given)
            if (given->key == entry.key && !((*key)->traits & EH_KEY_LOCAL))
                EH_PUSH(pool, entry.values, given->value);
        if (entry.values.count)
            EH_PUSH(pool, entries, entry);
    }
    return entries;
}

eh_stored_keys eh_plan_keys(eh_pool *pool, const eh_plan *plan)
{
    eh_stored_keys keys = {0};

    EH_EACH (given, plan->history)
        if (!(find_key(plan->keys, given->key, false)->traits & EH_KEY_LOCAL))
            EH_PUSH(pool, keys, (eh_stored_key){given->key, given->value});
    return keys;
}

const char *eh_plan_command(eh_pool *pool, const eh_plan *plan)
{
    eh_plan_entries entries = eh_plan_entries_of(pool, plan);
    eh_text text = {0};

    eh_text_add(&text, "evenhand %s", plan->command->name);
    EH_EACH (entry, entries) {
        const eh_key *key = find_key(plan->keys, entry->key, false);

        EH_EACH (value, entry->values) {
            if (key->traits & EH_KEY_POSITIONAL)
                eh_text_add(&text, " %s", eh_shell_path(pool, *value));
            else if (key->value_name)
                eh_text_add(&text, " %s", eh_shell_flag(pool, key->name, *value));
            else if (strcmp(*value, "false") != 0)
                eh_text_add(&text, " --%s", key->name);
        }
    }
    return eh_keep(pool, &text);
}

bool eh_plan_can_shard(const eh_plan *plan, eh_error *error)
{
    const eh_key *key = find_key(plan->keys, "shard", false);
    bool adaptive = !key || (key->traits & EH_KEY_REFUSED);

    return (!adaptive && plan->precision == 0) ||
           EH_REFUSE(error,
                     "%s decides what to play as it goes, so it cannot be cut into shards; %suse "
                     "evenhand-mpi to spread it over several machines",
                     adaptive ? plan->command->name : "--precision",
                     adaptive ? "" : "give --games, or ");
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
                          .split = plan->split,
                          .trainings = &plan->trainings};
    if (!recipe->package)
        return EH_AT(error, "%s", plan->game_place);
    if (!recipe->agents.count && !agent && recipe->package->agent)
        recipe->agents_place = eh_format(&plan->pool, "%s: agent", plan->game);
    if (!recipe->agents.count)
        EH_PUSH(&plan->pool, recipe->agents, agent ? agent : eh_skilled_agent(recipe->package));

    const eh_script *script = eh_script_of(recipe->package->game);

    for (int i = 0; script && i < script->readings.count; i++)
        eh_plan_add_reading(plan, &script->readings.at[i]);
    if (!plan->deck_path)
        return true;
    recipe->deck_path = plan->deck_path;
    recipe->deck = eh_plan_deck(plan, recipe->package->game, plan->deck_path, error);
    return recipe->deck || EH_AT(error, "%s", plan->folder ? plan->deck_place : "");
}
