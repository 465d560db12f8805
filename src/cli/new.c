/* `new`: a game to start from. */
#include "cli/cli.h"
#include "core/words.h"
#include "files/file.h"

#include <errno.h>
#include <string.h>

static const struct {
    const char *name, *text;
} files[] = {
#include "starter.inc"
};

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
static bool write_files(eh_pool *pool, const char *folder, eh_error *error)
{
    if (!eh_make_folders(pool, folder))
        return EH_REFUSE(error, "%s: cannot make this folder (%s); choose another name", folder,
                         strerror(errno));
    for (int i = 0; i < EH_COUNT(files); i++) {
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

static bool say_what_next(const char *folder, eh_error *error)
{
    eh_page page = {0};
    const char *game = as_typed(&page.pool, folder, "game.lua");

    eh_say(&page, EH_TITLE, "A small card game is in %s", eh_tidy(&page.pool, folder));

    eh_part *grid = eh_grid(&page, "lll", NULL);

    EH_ROW(&page, grid, "", "game.lua", "the rules, to change into your own");
    EH_ROW(&page, grid, "", "cards.csv", "the cards, for any spreadsheet");
    EH_ROW(&page, grid, "", "experiment.yaml", "a question about the game");
    EH_ROW(&page, grid, "", "evenhand.d.lua", "completion and help for your editor");
    eh_say(&page, EH_HEADING, "Try next");
    eh_say(&page, EH_COMMAND, "evenhand play %s --agents human,greedy", game);
    eh_say(&page, EH_COMMAND, "evenhand check %s", game);
    eh_say(&page, EH_COMMAND, "evenhand audit %s --effort quick", game);
    eh_say(&page, EH_COMMAND, "evenhand batch %s", as_typed(&page.pool, folder, "experiment.yaml"));
    eh_say(&page, EH_PARAGRAPH,
           "The manual's tutorial.md goes on from here. lua.md is the reference, and lua-agents.md "
           "shows how to write a player of your own.");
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
    return write_files(&call->plan->pool, folder, &call->error) &&
           say_what_next(folder, &call->error);
}

const cli_command cli_new = {
    .usage =
        {
            .name = "new",
            .operands = "NAME",
            .most_operands = 1,
            .summary = "Start a game of your own, in Lua.",
            .details = "It writes a small card game that works into the folder NAME, with its "
                       "cards and an "
                       "experiment. It never replaces a file.",
            .examples = "evenhand new mygame\n"
                        "evenhand audit mygame/game.lua --effort quick",
        },
    .run = start_game,
};
