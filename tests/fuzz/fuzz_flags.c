/* A study and its arguments, one to a line. The command that a result would hold must give the
 * same plan again. */
#include "cli/cli.h"
#include "fuzz/fuzz.h"

#include <string.h>

typedef EH_LIST(char *) arguments;

static arguments lines_of(eh_pool *pool, const char *text)
{
    arguments lines = {0};

    while (*text) {
        size_t length = strcspn(text, "\n");

        EH_PUSH(pool, lines, eh_format(pool, "%.*s", (int)length, text));
        text += length + (text[length] == '\n');
    }
    return lines;
}

/* As a shell reads them. */
static arguments words_of(eh_pool *pool, const char *line)
{
    arguments words = {0};
    eh_text word = {0};
    bool quoted = false;

    for (; *line; line++) {
        if (*line == '\'')
            quoted = !quoted;
        else if (!quoted && *line == ' ')
            EH_PUSH(pool, words, eh_keep(pool, &word));
        else
            eh_text_put(&word, !quoted && *line == '\\' && line[1] ? ++line : line, 1);
    }
    EH_PUSH(pool, words, eh_keep(pool, &word));
    return words;
}

static bool read_arguments(cli_call *call, char **given, int count)
{

    call->plan = eh_plan_start(given[0]);
    return cli_read_arguments(call, count - 1, given + 1);
}

static void repeat(eh_pool *pool, const eh_plan *plan)
{
    const char *command = eh_plan_command(pool, plan);
    arguments words = words_of(pool, command);
    cli_call again = {0};

    REQUIRE(read_arguments(&again, words.at + 1, words.count - 1), "%s\n%s", command,
            again.error.message);
    require_same_text(command, eh_plan_command(pool, again.plan));
    eh_plan_free(again.plan);
}

void fuzz_one(fuzz_input input)
{
    arguments lines = lines_of(input.pool, input.text);
    cli_call call = {0};

    if (!lines.count || !eh_study_named(lines.at[0]))
        return;
    if (read_arguments(&call, lines.at, lines.count)) {
        repeat(input.pool, call.plan);
        fuzz_open_study(call.plan);
    } else {
        require_refusal(&call.error, "");
    }
    eh_plan_free(call.plan);
}
