/* Who played, for a reader who has never met an agent. */
#include "core/words.h"
#include "report/report.h"

#include <string.h>

enum { MOST_EXPLAINED = 8 };

typedef struct {
    const char *name, *words;
} meaning;

static const meaning general[] = {
    {"random", "Picks any legal move, without a thought. It shows what luck alone does."},
    {"greedy", "Takes what gains most this turn, and makes no plans: a beginner."},
    {"blocker", "Weighs each move against the others' best replies, and looks no further."},
    {"mcts", "Imagines many ways for the game to go before each move, and takes the move that "
             "does best in them."},
    {"learner", "A trained player. It taught itself by playing this game, and can follow a long "
                "plan, though it may have missed a better one."},
};

/* The option's value takes the place of the '*'. */
static const meaning options[] = {
    {"noise", "Each of its moves has a chance of * to be random, like a casual player's."},
    {"never", "It does without * whenever it can."},
    {"always", "It picks * whenever it can."},
    {"opening", "It opens with *."},
    {"dud", "In its hands, * does nothing."},
    {"sims", "It imagines * games a move."},
    {"samples", "It tries each move up to * times."},
    {"guide", "A trained player's sense of the game guides it."},
    {"games", "It trained on * games."},
    {"runs", "It was trained * times over, and those players take turns."},
    {"model", "Its training is kept in *."},
};

eh_strings eh_agents_in(eh_pool *pool, const eh_result *result)
{
    eh_strings agents = {0};

    EH_EACH (cell, result->cells)
        EH_EACH (agent, cell->setup.agents)
            if (eh_find_exact(EH_NAMES(agents.at, agents.count), *agent, 0) < 0)
                EH_PUSH(pool, agents, *agent);
    return agents;
}

static const char *option_words(eh_pool *pool, const char *option)
{
    const char *key = NULL;
    const char *value = NULL;
    int found = eh_split_pair(pool, option, &key, &value)
                    ? eh_find(EH_NAMES(options, EH_COUNT(options)), key)
                    : -1;

    if (found < 0)
        return NULL;

    const char *words = options[found].words;
    int before = (int)strcspn(words, "*");

    return words[before] ? eh_format(pool, "%.*s%s%s", before, words, value, words + before + 1)
                         : words;
}

/* The first agent of that name, in pieces; none if there is none. */
static eh_strings first_named(eh_pool *pool, eh_strings agents, const char *name)
{
    EH_EACH (agent, agents)
        if (strcmp(eh_split(pool, *agent, ':').at[0], name) == 0)
            return eh_split(pool, *agent, ':');
    return (eh_strings){0};
}

/* Says only what is new beside `first`, if the agent has all its options. A user's agent may give
 * an option its own sense. */
static const char *agent_words(eh_pool *pool, eh_strings pieces, eh_strings first)
{
    int kind = eh_find(EH_NAMES(general, EH_COUNT(general)), pieces.at[0]);
    eh_strings sentences = {0};

    EH_EACH (piece, first)
        if (eh_find_exact(EH_NAMES(pieces.at, pieces.count), *piece, 0) < 0)
            first.count = 0;
    EH_PUSH(pool, sentences,
            first.count ? eh_format(pool, "Like %s.", eh_join(pool, first, ":"))
            : kind < 0  ? "A player written for this game, which follows its own rules of thumb."
                        : general[kind].words);
    for (int i = 1; kind >= 0 && i < pieces.count; i++) {
        const char *words = option_words(pool, pieces.at[i]);

        if (words && eh_find_exact(EH_NAMES(first.at, first.count), pieces.at[i], 0) < 0)
            EH_PUSH(pool, sentences, words);
    }
    return eh_join(pool, sentences, " ");
}

void eh_report_players(eh_page *page)
{
    eh_strings met = {0};
    int unsaid = 0;

    page->detail = true;
    eh_say(page, EH_HEADING, "Who played");
    eh_say(page, EH_LINE,
           "Computer players, or agents, played these games. Each sees only what a person in its "
           "seat would. A figure holds for the agents that played, and people may play otherwise.");

    eh_part *grid = eh_grid(page, "ll", "Agent|How it plays");

    /* Those without options come first, and are always there. */
    for (int optioned = 0; optioned < 2; optioned++)
        EH_EACH (agent, page->agents) {
            eh_strings pieces = eh_split(&page->pool, *agent, ':');
            eh_strings first = first_named(&page->pool, met, pieces.at[0]);

            if ((pieces.count > 1) != optioned)
                continue;
            if (met.count >= MOST_EXPLAINED && first.count) {
                unsaid++;
                continue;
            }
            EH_ROW(page, grid, *agent, agent_words(&page->pool, pieces, first));
            EH_PUSH(&page->pool, met, *agent);
        }
    if (unsaid)
        eh_say(page, EH_LINE, "%d more are these with other options.", unsaid);
    page->detail = false;
}
