/* --help, from the tables of commands and keys. */
#include "cli/cli.h"
#include "core/words.h"
#include "formats/json.h"
#include "formats/printing.h"
#include "saved/checkpoint.h"

#include <string.h>

const char cli_purpose[] =
    "Evenhand plays a tabletop game millions of times and says, with error bars, whether "
    "the seats are fair, whether skill pays, how long it runs and which cards matter.";
const char cli_exit_codes[] = "0 for success, 2 for wrong input or a fault that check finds, 3 "
                              "where an expectation (--expect) is not "
                              "shown to hold, 130 after Ctrl-C, 1 for other failures.";

eh_keys cli_flags(eh_pool *pool, const eh_command *command)
{
    eh_keys keys = eh_keys_of(pool, command, command->keys);
    eh_keys flags = {0};

    EH_EACH (key, keys)
        if (!((*key)->traits & EH_KEY_POSITIONAL))
            EH_PUSH(pool, flags, *key);
    return flags;
}

const char *cli_flag_usage(eh_pool *pool, const eh_key *key)
{
    return eh_format(pool, "--%s %s", key->name, key->value_name ? key->value_name : "");
}

static void add_examples(eh_page *page, const char *examples)
{
    eh_strings lines = eh_split(&page->pool, examples, '\n');

    eh_say(page, EH_HEADING, "Examples");
    EH_EACH (line, lines)
        eh_say(page, EH_COMMAND, "%s", *line);
}

static void overview(eh_page *page)
{
    eh_commands commands = cli_commands(&page->pool);

    eh_say(page, EH_TITLE, "Usage: evenhand COMMAND [ARGUMENTS] [FLAGS]");
    eh_say(page, EH_PARAGRAPH, "%s", cli_purpose);
    eh_say(page, EH_HEADING, "Commands");

    eh_part *grid = eh_grid(page, "lll", NULL);

    for (int i = 0; i < commands.count; i++)
        EH_ROW(page, grid, "", commands.at[i]->name, commands.at[i]->summary);
    add_examples(page, "evenhand run dogs --agents blocker,random --games 1M\n"
                       "evenhand describe dogs\n"
                       "evenhand new mygame\n"
                       "evenhand audit mygame/game.lua\n"
                       "evenhand run --help\n"
                       "evenhand --version");
    eh_say(page, EH_PARAGRAPH, "Exit codes: %s", cli_exit_codes);
}

static void command_help(eh_page *page, const eh_command *command)
{
    eh_keys own = cli_flags(&page->pool, command);

    eh_say(page, EH_TITLE, "Usage: evenhand %s %s%s[FLAGS]", command->name, command->operands,
           command->operands[0] ? " " : "");
    eh_say(page, EH_PARAGRAPH, "%s %s", command->summary, command->details);
    if (strstr(command->operands, "GAME"))
        eh_say(page, EH_PARAGRAPH,
               "GAME is a name from `evenhand list`, or your own .lua or .so file.");
    eh_say(page, EH_HEADING, "Flags");

    eh_part *grid = eh_grid(page, "lll", NULL);

    EH_EACH (key, own)
        EH_ROW(page, grid, "", cli_flag_usage(&page->pool, *key), (*key)->help);
    EH_ROW(page, grid, "", "--help", "Show this.");
    add_examples(page, command->examples);
}

bool cli_help(const eh_command *command, eh_error *error)
{
    eh_page page = {0};

    if (command)
        command_help(&page, command);
    else
        overview(&page);
    return cli_print_page(&page, error);
}

static void add_schema(eh_text *text, json_t *schema)
{
    eh_json_print(text, schema);
    json_decref(schema);
}

static void result_schema(eh_pool *pool, eh_text *text)
{
    (void)pool;
    add_schema(text, eh_result_json_schema());
}

static void checkpoint_schema(eh_pool *pool, eh_text *text)
{
    (void)pool;
    add_schema(text, eh_checkpoint_json_schema());
}

bool cli_generate(const char *kind, eh_error *error)
{
    static const struct {
        const char *name;
        void (*write)(eh_pool *pool, eh_text *text);
    } kinds[] = {{"man", cli_manual},
                 {"bash", cli_bash},
                 {"zsh", cli_zsh},
                 {"fish", cli_fish},
                 {"result-schema", result_schema},
                 {"checkpoint-schema", checkpoint_schema}};
    int found = eh_find(EH_NAMES(&kinds[0], EH_COUNT(kinds)), kind);
    eh_pool pool = {0};
    eh_text text = {0};

    if (found < 0)
        return EH_REFUSE(
            error,
            "--generate: name one of man, bash, zsh, fish, result-schema and checkpoint-schema");
    kinds[found].write(&pool, &text);
    eh_pool_free(&pool);
    return cli_print(&text, error);
}
