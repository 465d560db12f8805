/* The man page, from the tables of commands and keys. */
#include "cli/cli.h"
#include "core/words.h"

#include <string.h>

/* One line of text that roff prints as it stands. */
static void add_line(eh_text *text, const char *font, const char *words)
{
    eh_text_add(text, "\\&%s", font);
    for (; *words; words++) {
        static const char special[] = "\\-'`~^";
        static const char *const escapes[] = {"\\e", "\\-", "\\(aq", "\\(ga", "\\(ti", "\\(ha"};
        const char *found = strchr(special, *words);

        if (found)
            eh_text_add(text, "%s", escapes[found - special]);
        else
            eh_text_put(text, words, 1);
    }
    eh_text_add(text, "%s\n", font[0] ? "\\fR" : "");
}

static void add_item(eh_text *text, const char *tag, const char *words)
{
    eh_text_add(text, ".TP\n");
    add_line(text, "\\fB", tag);
    add_line(text, "", words);
}

static void add_command(eh_pool *pool, eh_text *text, const eh_command *command)
{
    eh_keys own = cli_flags(pool, command);
    eh_strings examples = eh_split(pool, command->examples, '\n');

    eh_text_add(text, ".SS evenhand %s %s\n", command->name, command->operands);
    add_line(text, "", eh_format(pool, "%s %s", command->summary, command->details));
    EH_EACH (key, own)
        add_item(text, cli_flag_usage(pool, *key), (*key)->help);
    eh_text_add(text, ".PP\nExamples:\n");
    EH_EACH (example, examples) {
        eh_text_add(text, ".RS 4\n");
        add_line(text, "", *example);
        eh_text_add(text, ".RE\n");
    }
}

void cli_manual(eh_pool *pool, eh_text *text)
{
    eh_commands commands = cli_commands(pool);

    eh_text_add(text,
                ".TH EVENHAND 1 \"\" \"evenhand %s\" \"User Commands\"\n.nh\n.ad l\n"
                ".SH NAME\nevenhand \\- AI playtesting and balance simulator for tabletop games\n"
                ".SH SYNOPSIS\n.B evenhand\nCOMMAND [ARGUMENTS] [FLAGS]\n.SH DESCRIPTION\n",
                eh_version());
    add_line(text, "", cli_purpose);
    for (int i = 0; i < commands.count; i++)
        add_item(text, commands.at[i]->name, commands.at[i]->summary);
    eh_text_add(text, ".SH OPTIONS\n");
    add_item(text, "--help", "Show the commands, or after a command its flags.");
    add_item(text, "--version", "Show the version.");
    add_item(text, "--generate man|bash|zsh|fish", "Print this page, or completion for a shell.");
    add_item(text, "--generate result-schema|checkpoint-schema",
             "Print the JSON Schema of that file.");
    eh_text_add(text, ".SH COMMANDS\n");
    for (int i = 0; i < commands.count; i++)
        add_command(pool, text, commands.at[i]);
    eh_text_add(text, ".SH EXIT STATUS\n");
    add_line(text, "", cli_exit_codes);
    eh_text_add(text, ".SH FILES\nUnder the prefix of the installation, such as /usr:\n");
    add_item(text, "share/doc/evenhand", "The full manual. Start with README.md.");
    add_item(text, "share/evenhand/examples", "Games and agents to copy.");
    eh_text_add(text, ".SH SEE ALSO\n.BR gnuplot (1)\n");
}
