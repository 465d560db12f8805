/* From arguments to a plan. */
#include "cli/cli.h"
#include "core/words.h"

#include <string.h>

/* In `describe --deck dogs`, the word after the flag is the game. */
static bool value_follows(const cli_call *call, char **rest, int count)
{
    return count > 0 && rest[0][0] != '-' && (call->plan->game || (count > 1 && rest[1][0] != '-'));
}

/* Reads the flag at *next, and steps over it and its value. */
static bool read_flag(cli_call *call, char **arguments, int count, int *next)
{
    eh_pool *pool = &call->plan->pool;
    const char *typed = arguments[(*next)++];
    const char *name = typed + strspn(typed, "-");
    const char *equals = strchr(name, '=');
    const char *value = equals ? equals + 1 : NULL;

    if (equals)
        name = eh_format(pool, "%.*s", (int)(equals - name), name);

    const eh_key *key = eh_plan_key(call->plan, "--", name, &call->error);

    if (!key)
        return false;
    if (!value && (key->traits & EH_KEY_BARE) &&
        !value_follows(call, arguments + *next, count - *next))
        value = "";
    if (!value && key->value_name) {
        if (*next == count || eh_starts_with(arguments[*next], "--"))
            return EH_REFUSE(&call->error, "--%s: its value is missing; write --%s %s", key->name,
                             key->name, key->value_name);
        value = arguments[(*next)++];
    }
    return eh_plan_give(call->plan, key, value ? value : "true", eh_format(pool, "--%s", key->name),
                        &call->error);
}

static bool read_operand(cli_call *call, const eh_command *command, const char *operand)
{
    eh_plan *plan = call->plan;

    if (strstr(command->operands, "GAME") && !plan->game)
        return eh_plan_give(plan, eh_plan_key(plan, "", "game", &call->error), operand, "",
                            &call->error);
    if (call->operands.count == command->most_operands)
        return EH_REFUSE(&call->error, "unexpected \"%.200s\"; %s", operand,
                         strchr(operand, '=')
                             ? "a setting needs --set before it"
                             : eh_format(&plan->pool, "see `evenhand %s --help`", command->name));
    EH_PUSH(&plan->pool, call->operands, operand);
    return true;
}

bool cli_read_arguments(cli_call *call, int count, char **arguments)
{
    const eh_command *command = call->plan->command;
    bool flags = true;

    for (int next = 0; next < count;) {
        const char *argument = arguments[next];

        if (flags && strcmp(argument, "--") == 0) {
            flags = false;
            next++;
        } else if (flags && argument[0] == '-' && argument[1]) {
            if (!read_flag(call, arguments, count, &next))
                return false;
        } else if (!read_operand(call, command, arguments[next++])) {
            return false;
        }
    }
    return true;
}
