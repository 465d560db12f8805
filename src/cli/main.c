#include "cli/cli.h"
#include "core/words.h"
#include "engine/kernel_check.h"
#include "platform/signals.h"

#include <string.h>

const cli_command *const cli_commands[] = {
    &cli_run,   &cli_compare, &cli_tournament, &cli_cards,  &cli_tune,  &cli_audit,
    &cli_train, &cli_batch,   &cli_merge,      &cli_report, &cli_diff,  &cli_replay,
    &cli_play,  &cli_list,    &cli_describe,   &cli_new,    &cli_check, &cli_bench};
const int cli_command_count = EH_COUNT(cli_commands);

static bool asks_for_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

static const cli_command *find_command(const char *name, eh_error *error)
{
    const char *names[EH_COUNT(cli_commands)];

    for (int i = 0; i < cli_command_count; i++)
        names[i] = cli_commands[i]->name;

    int found = eh_look_up(EH_NAMES(names, cli_command_count), name, "command", error);

    return found < 0 ? NULL : cli_commands[found];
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

    const cli_command *command = find_command(arguments[help], &call->error);

    if (!command)
        return false;
    for (int i = 1; i < count; i++)
        help |= asks_for_help(arguments[i]);
    if (help)
        return cli_help(command, &call->error);
    if (cli_follows() && command->run != cli_study && command != &cli_batch)
        return true;
    call->plan = eh_plan_start(command->name);

    bool done = cli_read_arguments(call, command, count - 1, arguments + 1) && command->run(call);

    eh_add_kernel_notes(&call->plan->pool, &call->plan->notes);
    cli_notes(call->plan);
    return done;
}

int main(int argc, char **argv)
{
    cli_call call = {0};

    eh_signals_start();
    cli_guard_memory();
    if (!cli_start(&call.error) || !dispatch(&call, argc - 1, argv + 1)) {
        cli_message("%s", call.error.message);
        call.status = (int)call.error.status;
    }
    eh_plan_free(call.plan);
    return cli_finish(call.status);
}
