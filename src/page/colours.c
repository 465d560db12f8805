#include "page/colours.h"

#include <string.h>

/* Most are Okabe and Ito's or Paul Tol's, which colour-blind readers can tell apart. */
static const struct {
    const char *agent, *colour;
} kept[] = {{NULL, "#0072b2"},      {NULL, "#d55e00"},     {NULL, "#56b4e9"},
            {"blocker", "#009e73"}, {"mcts", "#cc79a7"},   {"greedy", "#e69f00"},
            {"learner", "#6f4bb2"}, {"random", "#858c94"}, {NULL, "#222222"}};

static const char *const spare[] = {"#aa3355", "#44aa99", "#999933", "#8c6239",
                                    "#3d5a98", "#ee7766", "#117733"};

/* The one that has the general agent's colour: itself, or else the first with options; or -1. */
static int bearer_of(eh_strings agents, const char *general)
{
    size_t length = general ? strlen(general) : 0;
    int found = -1;

    for (int i = 0; general && i < agents.count; i++) {
        if (strncmp(agents.at[i], general, length) != 0)
            continue;
        if (!agents.at[i][length])
            return i;
        found = found < 0 && agents.at[i][length] == ':' ? i : found;
    }
    return found;
}

/* Its row in `kept`, or -1. */
static int row_of(eh_strings agents, int agent)
{
    for (int i = 0; i < EH_COUNT(kept); i++)
        if (bearer_of(agents, kept[i].agent) == agent)
            return i;
    return -1;
}

/* Where it stands as a word of its own; or NULL. */
static const char *word_in(const char *label, const char *word)
{
    for (const char *at = label; word[0] && (at = strstr(at, word)); at++)
        if ((at == label || strchr(" (=", at[-1])) && strchr(" ,;)", at[strlen(word)]))
            return at;
    return NULL;
}

const char *eh_agent_colour(eh_strings agents, const char *label)
{
    const char *earliest = NULL;
    int named = -1;
    int others = 0;

    for (int i = 0; i < agents.count; i++) {
        const char *at = word_in(label, agents.at[i]);

        if (at && (!earliest || at < earliest)) {
            earliest = at;
            named = i;
        }
    }
    /* "learner" may be short for "learner:games=8k". */
    for (int i = 0; i < EH_COUNT(kept); i++) {
        const char *at = kept[i].agent ? word_in(label, kept[i].agent) : NULL;

        if (at && (!earliest || at < earliest) && bearer_of(agents, kept[i].agent) >= 0) {
            earliest = at;
            named = bearer_of(agents, kept[i].agent);
        }
    }
    if (named < 0)
        return NULL;
    if (row_of(agents, named) >= 0)
        return kept[row_of(agents, named)].colour;
    for (int i = 0; i < named; i++)
        others += row_of(agents, i) < 0;
    return spare[others % EH_COUNT(spare)];
}

const char *eh_series_colour(eh_strings agents, int n)
{
    const char *unused[EH_COUNT(kept)] = {kept[0].colour};
    int count = 1;

    for (int i = 1; i < EH_COUNT(kept); i++)
        if (bearer_of(agents, kept[i].agent) < 0)
            unused[count++] = kept[i].colour;
    return unused[n % count];
}
