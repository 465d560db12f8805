/* Who played, for a reader who has never met an agent. */
#include "core/words.h"
#include "report/report.h"

#include <string.h>

enum { MOST_EXPLAINED = 12 };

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
    {"noise", "A share of its moves, *, is random, like a casual player's."},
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

/* `met` has the names that are explained already. A user's agent may give an option its own sense.
 */
static const char *agent_words(eh_pool *pool, const char *agent, eh_strings *met)
{
    eh_strings pieces = eh_split(pool, agent, ':');
    const char *name = pieces.at[0];
    int kind = eh_find(EH_NAMES(general, EH_COUNT(general)), name);
    eh_strings sentences = {0};

    if (eh_find(EH_NAMES(met->at, met->count), name) >= 0)
        EH_PUSH(pool, sentences, eh_format(pool, "As %s above.", name));
    else
        EH_PUSH(pool, sentences,
                kind < 0 ? "A player written for this game, which follows its own rules of thumb."
                         : general[kind].words);
    EH_PUSH(pool, *met, name);
    for (int i = 1; kind >= 0 && i < pieces.count; i++)
        if (option_words(pool, pieces.at[i]))
            EH_PUSH(pool, sentences, option_words(pool, pieces.at[i]));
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
            if ((strchr(*agent, ':') != NULL) != optioned)
                continue;
            if (met.count >= MOST_EXPLAINED &&
                eh_find(EH_NAMES(met.at, met.count), eh_split(&page->pool, *agent, ':').at[0]) >= 0)
                unsaid++;
            else
                EH_ROW(page, grid, *agent, agent_words(&page->pool, *agent, &met));
        }
    if (unsaid)
        eh_say(page, EH_LINE, "%d more are these with other options.", unsaid);
    page->detail = false;
}
