#include "catalog/starters.h"

#include "core/words.h"

#include <string.h>

/* Named by their paths within examples/. */
static const eh_starter_file embedded[] = {
#include "starters.inc"
};

static const char plain_folder[] = "starter/", genres_folder[] = "genres/";

typedef struct {
    const char *spelling, *name;
} alias;

static const alias aliases[] = {
    {"area majority", "area-control"},
    {"bidding", "auction"},
    {"co-operative", "co-op"},
    {"deck building", "deck-builder"},
    {"drafting", "draft"},
    {"card drafting", "draft"},
    {"duel of constructed decks", "duel"},
    {"constructed decks", "duel"},
    {"constructed", "duel"},
    {"hidden role", "hidden-roles"},
    {"social deduction", "hidden-roles"},
    {"press your luck", "push-your-luck"},
    {"roll & write", "roll-and-write"},
    {"roll 'n' write", "roll-and-write"},
    {"tile placement", "tile-laying"},
    {"trick taker", "trick-taking"},
};

static const char *text_of(const char *path)
{
    int found = eh_find_exact(EH_NAMES(embedded, EH_COUNT(embedded)), path, 0);

    return found < 0 ? NULL : embedded[found].text;
}

/* Read from the text, since running a script needs its sheets on a disk. */
static const char *declared(eh_pool *pool, const char *script, const char *key)
{
    const char *opening = eh_format(pool, " %s = \"", key);
    const char *value = strstr(script, opening);

    if (!value)
        return "";
    value += strlen(opening);
    return eh_format(pool, "%.*s", (int)strcspn(value, "\""), value);
}

static void add_file(eh_pool *pool, eh_starter *starter, const char *name, const char *text)
{
    if (text && eh_find(EH_NAMES(starter->files.at, starter->files.count), name) < 0)
        EH_PUSH(pool, starter->files, (eh_starter_file){name, text});
}

/* `folder` ends in '/'. A game of one file has none, and so nothing is found in it. */
static eh_starter starter_of(eh_pool *pool, const char *name, const char *folder,
                             const char *script)
{
    eh_starter starter = {.name = name,
                          .title = declared(pool, script, "title"),
                          .summary = declared(pool, script, "summary"),
                          .is_genre = eh_starts_with(folder, genres_folder)};

    add_file(pool, &starter, "game.lua", script);
    for (int i = 0; i < EH_COUNT(embedded); i++)
        if (eh_starts_with(embedded[i].name, folder) && strstr(embedded[i].name, ".csv"))
            add_file(pool, &starter, embedded[i].name + strlen(folder), embedded[i].text);
    add_file(pool, &starter, "experiment.yaml",
             text_of(eh_format(pool, "%sexperiment.yaml", folder)));
    add_file(pool, &starter, "experiment.yaml", text_of("genres/experiment.yaml"));
    add_file(pool, &starter, "evenhand.d.lua", text_of("starter/evenhand.d.lua"));
    return starter;
}

eh_starter eh_plain_starter(eh_pool *pool)
{
    return starter_of(pool, "starter", plain_folder, text_of("starter/game.lua"));
}

eh_starters eh_named_starters(eh_pool *pool)
{
    eh_starters all = {0};

    for (int i = 0; i < EH_COUNT(embedded); i++) {
        const char *path = embedded[i].name;
        const char *slash = strrchr(path, '/');

        if (eh_starts_with(path, plain_folder) || (slash && strcmp(slash, "/game.lua") != 0))
            continue;

        const char *stem =
            eh_format(pool, "%.*s", (int)((slash ? slash : strrchr(path, '.')) - path), path);
        const char *name = strchr(stem, '/') ? strrchr(stem, '/') + 1 : stem;

        EH_PUSH(pool, all, starter_of(pool, name, eh_format(pool, "%s/", stem), embedded[i].text));
    }
    return all;
}

/* "A co-operative game" comes down to "cooperative". */
static const char *gist(eh_pool *pool, const char *name)
{
    eh_strings words = eh_split(pool, name, ' ');
    eh_text text = {0};

    EH_EACH (word, words) {
        if (eh_same_name(*word, "a") || eh_same_name(*word, "an") || eh_same_name(*word, "game"))
            continue;
        for (const char *letter = *word; *letter; letter++)
            if (!strchr("-_'", *letter))
                eh_text_put(&text, letter, 1);
    }
    return eh_keep(pool, &text);
}

const eh_starter *eh_find_starter(eh_pool *pool, const char *name, eh_error *error)
{
    eh_starters all = eh_named_starters(pool);
    eh_names names = EH_NAMES(all.at, all.count);
    EH_LIST(alias) known = {0};
    eh_strings choices = {0};

    EH_EACH (starter, all) {
        EH_PUSH(pool, choices, starter->name);
        EH_PUSH(pool, known, (alias){gist(pool, starter->name), starter->name});
    }
    for (int i = 0; i < EH_COUNT(aliases); i++)
        if (eh_find(names, aliases[i].name) >= 0)
            EH_PUSH(pool, known, (alias){gist(pool, aliases[i].spelling), aliases[i].name});

    eh_names spellings = EH_NAMES(known.at, known.count);
    int found = eh_find(spellings, gist(pool, name));

    if (found >= 0)
        return &all.at[eh_find(names, known.at[found].name)];

    const char *nearest = eh_nearest(spellings, gist(pool, name));

    eh_error_set(error, EH_BAD_INPUT, "unknown genre \"%.200s\"; %s", name,
                 nearest ? eh_format(pool, "did you mean \"%s\"?",
                                     known.at[eh_find(spellings, nearest)].name)
                         : eh_format(pool, "choose from %s", eh_join(pool, choices, ", ")));
    return NULL;
}
