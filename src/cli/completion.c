/* Completion for bash, zsh and fish, from the tables of commands and keys. */
#include "catalog/catalog.h"
#include "catalog/starters.h"
#include "cli/cli.h"
#include "core/words.h"
#include "studies/audit/result.h"

#include <string.h>

/* What may stand in one place. */
typedef struct {
    const char *words; /* with a space between them */
    bool files;
} offer;

static const char *built_in_names(eh_pool *pool, bool games)
{
    eh_strings names = {0};

    for (const eh_game_package *const *package = eh_built_in_games; games && *package; package++)
        EH_PUSH(pool, names, (*package)->game->name);
    for (const eh_agent *const *agent = eh_built_in_agents; !games && *agent; agent++)
        EH_PUSH(pool, names, (*agent)->name);
    return eh_join(pool, names, " ");
}

static const char *spaced(eh_pool *pool, const char *const *names, int count)
{
    eh_strings list = {0};

    for (int i = 0; i < count; i++)
        EH_PUSH(pool, list, names[i]);
    return eh_join(pool, list, " ");
}

static const char *starter_names(eh_pool *pool)
{
    eh_starters starters = eh_named_starters(pool);
    eh_strings names = {0};

    EH_EACH (starter, starters)
        EH_PUSH(pool, names, starter->name);
    return eh_join(pool, names, " ");
}

static offer for_flag(eh_pool *pool, const eh_key *key)
{
    const char *value = key->value_name;

    if (strcmp(key->name, "agents") == 0 || eh_starts_with(value, "AGENT"))
        return (offer){built_in_names(pool, false), true};
    if (strcmp(key->name, "kernel") == 0)
        return (offer){eh_format(pool, "auto %s", spaced(pool, eh_kernel_names, EH_KERNEL_LEVELS)),
                       false};
    if (strcmp(value, "GENRE") == 0)
        return (offer){starter_names(pool), false};
    if (strcmp(key->name, "effort") == 0)
        return (offer){spaced(pool, eh_effort_names, EH_EFFORTS), false};
    /* Help writes the values themselves in lower case. */
    if (!value[strspn(value, "abcdefghijklmnopqrstuvwxyz|,")])
        return (offer){eh_join(pool, eh_split(pool, value, strchr(value, '|') ? '|' : ','), " "),
                       false};
    return (offer){"", strstr(value, "FILE") || strstr(value, "DIR")};
}

static offer for_operands(eh_pool *pool, const eh_command *command)
{
    return (offer){strstr(command->operands, "GAME") ? built_in_names(pool, true) : "",
                   command->operands[0]};
}

static const char *command_names(eh_pool *pool)
{
    eh_commands commands = cli_commands(pool);
    eh_strings names = {0};

    for (int i = 0; i < commands.count; i++)
        EH_PUSH(pool, names, commands.at[i]->name);
    return eh_join(pool, names, " ");
}

/* The first sentence, without what any of the shells reads inside quotes. */
static const char *gist(eh_pool *pool, const char *help)
{
    const char *stop = strstr(help, ". ");
    eh_text text = {0};

    for (; *help && help != stop && strcmp(help, ".") != 0; help++)
        if (!strchr("`\"$\\[]", *help))
            eh_text_put(&text, help, 1);
    return eh_keep(pool, &text);
}

static void bash_case(eh_text *text, const char *command, const char *before, offer what)
{
    eh_text_add(text, "    %s:%s) words='%s' files=%d ;;\n", command, before, what.words,
                what.files);
}

static void bash_command(eh_pool *pool, eh_text *text, const eh_command *command)
{
    eh_keys own = cli_flags(pool, command);
    eh_strings flags = {0};

    EH_EACH (flag, own) {
        const eh_key *key = *flag;

        EH_PUSH(pool, flags, eh_format(pool, "--%s", key->name));
        if (key->value_name)
            bash_case(text, command->name, flags.at[flags.count - 1], for_flag(pool, key));
    }
    EH_PUSH(pool, flags, "--help");
    bash_case(text, command->name, "-", (offer){eh_join(pool, flags, " "), false});
    bash_case(text, command->name, "*", for_operands(pool, command));
}

void cli_bash(eh_pool *pool, eh_text *text)
{
    eh_commands commands = cli_commands(pool);

    eh_text_add(text, "# shellcheck shell=bash\n"
                      "_evenhand() {\n"
                      "    local word=$2 before=$3 head='' words='' files=0\n"
                      "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
                      "    [[ $word == -* ]] && before=-\n"
                      "    [[ $word == *,* ]] && head=${word%%,*}, word=${word##*,}\n"
                      "    case ${COMP_WORDS[1]}:$before in\n");
    for (int i = 0; i < commands.count; i++)
        bash_command(pool, text, commands.at[i]);
    eh_text_add(text,
                "    esac\n"
                "    ((COMP_CWORD == 1)) && words='%s --help --version' files=0\n"
                "    mapfile -t COMPREPLY < <(\n"
                "        compgen -P \"$head\" -W \"$words\" -- \"$word\"\n"
                "        ((files)) && compgen -P \"$head\" -f -- \"$word\"\n"
                "    )\n"
                "}\n"
                "complete -o filenames -F _evenhand evenhand\n",
                command_names(pool));
}

static const char *zsh_action(eh_pool *pool, offer what)
{
    return what.words[0] || what.files ? eh_format(pool, "{compset -P '*,'; compadd -- %s%s}",
                                                   what.words, what.files ? "; _files" : "")
                                       : " ";
}

void cli_zsh(eh_pool *pool, eh_text *text)
{
    eh_commands commands = cli_commands(pool);

    eh_text_add(text, "#compdef evenhand\nif ((CURRENT == 2)); then\n    local -a known=(\n");
    for (int i = 0; i < commands.count; i++)
        eh_text_add(text, "        \"%s:%s\"\n", commands.at[i]->name,
                    gist(pool, commands.at[i]->summary));
    eh_text_add(text, "    )\n    _describe command known\n    return\nfi\n"
                      "shift words\n((CURRENT--))\ncase $words[1] in\n");
    for (int i = 0; i < commands.count; i++) {
        eh_keys own = cli_flags(pool, commands.at[i]);

        eh_text_add(text, "%s) _arguments '--help[Show the flags]' \\\n", commands.at[i]->name);
        EH_EACH (flag, own) {
            const eh_key *key = *flag;

            eh_text_add(text, "    \"%s--%s%s[%s]", key->traits & EH_KEY_REPEATS ? "*" : "",
                        key->name, key->value_name ? "=" : "", gist(pool, key->help));
            if (key->value_name)
                eh_text_add(text, "%s%s:%s", key->traits & EH_KEY_BARE ? "::" : ":", key->name,
                            zsh_action(pool, for_flag(pool, key)));
            eh_text_add(text, "\" \\\n");
        }
        eh_text_add(text, "    \"*:argument:%s\" ;;\n",
                    zsh_action(pool, for_operands(pool, commands.at[i])));
    }
    eh_text_add(text, "esac\n");
}

static void fish_offer(eh_text *text, offer what)
{
    eh_text_add(text, " %s", what.files ? "-F" : "-f");
    if (what.words[0])
        eh_text_add(text, " -a '%s'", what.words);
}

void cli_fish(eh_pool *pool, eh_text *text)
{
    eh_commands commands = cli_commands(pool);

    eh_text_add(text, "function __evenhand_in\n"
                      "    set -l typed (commandline -opc)\n"
                      "    test \"$typed[2]\" = \"$argv[1]\"\n"
                      "end\n"
                      "complete -c evenhand -f -l help -d 'Show the commands or the flags'\n");
    for (int i = 0; i < commands.count; i++) {
        const eh_command *command = commands.at[i];
        eh_keys own = cli_flags(pool, command);
        const char *start =
            eh_format(pool, "complete -c evenhand -n '__evenhand_in %s'", command->name);

        eh_text_add(text, "complete -c evenhand -n __evenhand_in -f -a %s -d \"%s\"\n%s",
                    command->name, gist(pool, command->summary), start);
        fish_offer(text, for_operands(pool, command));
        EH_EACH (flag, own) {
            const eh_key *key = *flag;

            eh_text_add(text, "\n%s -l %s -d \"%s\"", start, key->name, gist(pool, key->help));
            if (key->value_name) {
                eh_text_add(text, " -r");
                fish_offer(text, for_flag(pool, key));
            }
        }
        eh_text_add(text, "\n");
    }
}
