#include "cli/cli.h"
#include "core/words.h"
#include "engine/kernel_check.h"
#include "platform/signals.h"

#include <string.h>

static const cli_command *const tools[] = {&cli_batch,  &cli_merge, &cli_report, &cli_diff,
                                           &cli_replay, &cli_play,  &cli_list,   &cli_describe,
                                           &cli_new,    &cli_check, &cli_bench};
static const cli_command *const unlisted[] = {&cli_cells, &cli_rewrite};

eh_commands cli_commands(eh_pool *pool)
{
    eh_commands all = eh_study_commands(pool);

    for (int i = 0; i < EH_COUNT(tools); i++)
        EH_PUSH(pool, all, &tools[i]->usage);
    if (cli_extra_command())
        EH_PUSH(pool, all, &cli_extra_command()->usage);
    return all;
}

static bool asks_for_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

static const eh_command *find_command(eh_plan *plan, const char *name, eh_error *error)
{
    eh_strings names = {0};

    for (int i = 0; i < EH_COUNT(unlisted); i++)
        if (strcmp(name, unlisted[i]->usage.name) == 0)
            return &unlisted[i]->usage;
    EH_EACH (command, plan->commands)
        EH_PUSH(&plan->pool, names, (*command)->name);

    int found = eh_look_up(EH_NAMES(names.at, names.count), name, "command", error);

    return found < 0 ? NULL : plan->commands.at[found];
}

static bool dispatch(cli_call *call, int count, char **arguments)
{
    if (count == 0)
        return EH_REFUSE(&call->error, "name a command, as in `evenhand run dogs`; "
                                       "`evenhand --help` lists them");
    if (strcmp(arguments[0], "--generate") == 0)
        return cli_generate(count == 2 ? arguments[1] : "", &call->error);
    if (strcmp(arguments[0], "--version") == 0) {
        eh_text text = {0};

        eh_text_add(&text, "evenhand %s\n", eh_version());
        return cli_print(&text, &call->error);
    }

    bool help = asks_for_help(arguments[0]) || strcmp(arguments[0], "help") == 0;

    if (help && count == 1)
        return cli_help(NULL, &call->error);

    const eh_command *command = find_command(call->plan, arguments[help], &call->error);

    if (!command)
        return false;
    for (int i = 1; i < count; i++)
        help |= asks_for_help(arguments[i]);
    if (help)
        return cli_help(command, &call->error);
    if (cli_follows() && !command->is_study && command != &cli_batch.usage)
        return true;
    eh_plan_choose(call->plan, command);

    bool done = cli_read_arguments(call, count - 1, arguments + 1) &&
                (command->is_study ? cli_study(call) : ((const cli_command *)command)->run(call));

    eh_add_kernel_notes(&call->plan->pool, &call->plan->notes);
    cli_notes(call->plan);
    return done;
}

int main(int argc, char **argv)
{
    eh_pool pool = {0};
    cli_call call = {.plan = eh_plan_new(cli_commands(&pool))};

    eh_signals_start();
    cli_guard_memory();
    if (!cli_start(&call.error) || !dispatch(&call, argc - 1, argv + 1)) {
        cli_message("%s", call.error.message);
        call.status = (int)call.error.status;
    }
    eh_plan_free(call.plan);
    eh_pool_free(&pool);
    return cli_finish(call.status);
}
