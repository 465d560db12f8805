/* `new`: a game to start from. */
#include "catalog/starters.h"
#include "cli/cli.h"
#include "core/words.h"
#include "files/file.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const eh_starter *starter; /* NULL without --from */
} new_options;

/* Fails where the file exists, however recently it came. On failure, errno says why. */
static bool create(const char *path, const char *text)
{
    FILE *stream = fopen(path, "wx");

    if (!stream)
        return false;

    bool written = fputs(text, stream) >= 0;

    if (fclose(stream) == 0 && written)
        return true;

    int cause = errno;

    remove(path);
    errno = cause;
    return false;
}

/* All of the files, or none. */
static bool write_files(eh_pool *pool, const eh_starter *starter, const char *folder,
                        eh_error *error)
{
    const eh_starter_file *files = starter->files.at;

    if (!eh_make_folders(pool, folder))
        return EH_REFUSE(error, "%s: cannot make this folder (%s); choose another name", folder,
                         strerror(errno));
    for (int i = 0; i < starter->files.count; i++) {
        const char *path = eh_path_in(pool, folder, files[i].name);

        if (create(path, files[i].text))
            continue;

        int cause = errno;

        while (i--)
            remove(eh_path_in(pool, folder, files[i].name));
        return cause == EEXIST
                   ? EH_REFUSE(error,
                               "%s is already there, and stays as it is; choose another name", path)
                   : EH_FAIL(error, "%s: cannot write: %s", path, strerror(cause));
    }
    return true;
}

static const char *as_typed(eh_pool *pool, const char *folder, const char *name)
{
    return eh_shell_path(pool, eh_path_in(pool, folder, name));
}

static const char *purpose_of(const char *file)
{
    static const struct {
        const char *name, *purpose;
    } known[] = {
        {"game.lua", "the rules, to change into your own"},
        {"cards.csv", "the cards, for any spreadsheet"},
        {"experiment.yaml", "a question about the game"},
        {"evenhand.d.lua", "completion and help for your editor"},
    };
    int found = eh_find(EH_NAMES(known, EH_COUNT(known)), file);

    return found < 0 ? "a table that the rules read" : known[found].purpose;
}

static bool say_what_next(const eh_starter *starter, const char *folder, eh_error *error)
{
    eh_page page = {0};
    const char *game = as_typed(&page.pool, folder, "game.lua");
    bool plain = !starter->title[0];

    eh_say(&page, EH_TITLE, "%s is in %s", plain ? "A small card game" : starter->title,
           eh_tidy(&page.pool, folder));
    if (!plain && starter->summary[0])
        eh_say(&page, EH_LINE, "%s", starter->summary);

    eh_part *grid = eh_grid(&page, "lll", NULL);

    EH_EACH (file, starter->files)
        EH_ROW(&page, grid, "", file->name, purpose_of(file->name));
    eh_say(&page, EH_HEADING, "Try next");
    if (!plain)
        eh_say(&page, EH_COMMAND, "evenhand describe %s", game);
    eh_say(&page, EH_COMMAND, "evenhand play %s%s", game, plain ? " --agents human,greedy" : "");
    eh_say(&page, EH_COMMAND, "evenhand check %s", game);
    eh_say(&page, EH_COMMAND, "evenhand audit %s --effort quick", game);
    eh_say(&page, EH_COMMAND, "evenhand batch %s", as_typed(&page.pool, folder, "experiment.yaml"));
    eh_say(&page, EH_PARAGRAPH,
           "The manual's %s goes on from here. lua.md is the reference, and lua-agents.md "
           "shows how to write a player of your own.%s",
           plain ? "tutorial.md" : "genres.md",
           plain ? " To start nearer to your own game, add --from GENRE; `evenhand list` shows the "
                   "genres."
                 : "");
    return cli_print_page(&page, error);
}

static bool start_game(cli_call *call)
{
    const char *folder = call->operands.count ? call->operands.at[0] : "";
    const char *ending = strrchr(folder, '.');

    if (!folder[0])
        return EH_REFUSE(&call->error, "name a folder for the game, as in `evenhand new mygame`");
    if (ending && eh_same_name(ending, ".lua"))
        return EH_REFUSE(&call->error, "%s: a game gets a folder of its own; leave out the .lua",
                         folder);

    const new_options *options = call->plan->options;
    eh_starter starter = options->starter ? *options->starter : eh_plain_starter(&call->plan->pool);

    return write_files(&call->plan->pool, &starter, folder, &call->error) &&
           say_what_next(&starter, folder, &call->error);
}

static bool take_genre(eh_plan *plan, eh_change *given, eh_error *error)
{
    new_options *options = plan->options;

    options->starter = eh_find_starter(&plan->pool, given->value, error);
    return options->starter != NULL;
}

static const eh_key keys[] = {
    {"from", "GENRE", EH_KEY_LOCAL, take_genre,
     "Start from a whole small game of this genre, such as draft or worker-placement. "
     "`evenhand list` shows them all."},
};

const cli_command cli_new = {
    .usage =
        {
            .name = "new",
            .operands = "NAME",
            .most_operands = 1,
            .summary = "Start a game of your own, in Lua.",
            .details = "It writes a small card game that works into the folder NAME, with its "
                       "cards and an experiment. It never replaces a file.",
            .examples = "evenhand new mygame\n"
                        "evenhand audit mygame/game.lua --effort quick\n"
                        "evenhand new divers --from push-your-luck",
            .keys = "from",
            EH_OWN_KEYS(keys),
            .options_size = sizeof(new_options),
        },
    .run = start_game,
};
