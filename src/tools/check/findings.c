#include "tools/check/findings.h"

#include "core/number.h"
#include "core/words.h"
#include "result/cell.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_NAMES = 12, FEWEST_SHARED_WINS = 10 };

void eh_add_finding(eh_findings *found, eh_check_findings *list, const char *kind, const char *text,
                    const eh_cell *cell, uint64_t index)
{
    eh_pool *pool = found->pool;
    eh_check_example *example = cell ? EH_NEW(pool, eh_check_example, 1) : NULL;

    if (eh_find_exact(EH_NAMES(list->at, list->count), kind, 0) >= 0)
        return;
    if (example)
        *example = (eh_check_example){
            index, eh_format(pool, "evenhand replay %s --seed %" PRIu64 " --index %" PRIu64,
                             cell->flags, found->seed, index)};
    EH_PUSH(pool, *list, (eh_check_finding){kind, eh_copy(pool, text), example});
}

void eh_add_fault(eh_findings *found, const eh_cell *cell, eh_fault fault)
{
    /* A script's limits are errors, which say what they are. */
    static const struct {
        const char *words, *kind;
    } errors[] = {{"never ends", "endless"},
                  {"limit of time", "endless"},
                  {"never stops", "endless"},
                  {"grows for ever", "endless"},
                  {"offered no choice", "actions"}};
    const char *kind = eh_fault_names[fault.kind];
    bool scripted = eh_script_of(cell->game);

    for (int i = 0; scripted && fault.kind == EH_FAULT_ERROR && i < EH_COUNT(errors); i++)
        kind = strstr(fault.text, errors[i].words) ? errors[i].kind : kind;
    if (scripted && fault.kind == EH_FAULT_RESAMPLE) {
        kind = "leak";
        fault.text = "What a player is shown changes when the cards that they cannot see are dealt "
                     "again. show() must keep to what its player knows; reveal() a card if the "
                     "rules show it.";
    }
    eh_add_finding(found, found->faults, kind, fault.text, cell, fault.game);
}

/* A limit that the author has chosen may well be reached now and then. */
bool eh_judge_length(eh_findings *found, const eh_cell *cell, const eh_survey *survey)
{
    const eh_script *script = eh_script_of(cell->game);
    bool fault = cell->all_random && script &&
                 (survey->unfinished_turns >= EH_USUAL_TURN_LIMIT ||
                  (survey->unfinished == survey->games && survey->games > 1));

    if (!survey->unfinished)
        return true;
    eh_add_finding(
        found, fault ? found->faults : found->notes, fault ? "endless" : "unfinished",
        eh_format(found->pool, "With %s players, %s of %s games had no end after %s turns. %s",
                  cell->lineup[0].text, eh_grouped(found->pool, survey->unfinished),
                  eh_grouped(found->pool, survey->games),
                  eh_grouped(found->pool, (uint64_t)survey->unfinished_turns),
                  fault ? "Look for a position in which nobody can win, and end the game there "
                          "with win() or tie(). If it is only long, raise the rule max_turns."
                        : "Nobody wins such a game."),
        cell, survey->first_unfinished);
    return !fault;
}

static const char *some_of(eh_pool *pool, eh_strings names)
{
    if (names.count > MOST_NAMES) {
        names.at[MOST_NAMES - 1] = eh_format(pool, "%d more", names.count - MOST_NAMES + 1);
        names.count = MOST_NAMES;
    }
    return eh_join_words(pool, names, "and");
}

/* Whether `rules.NAME` stands in the file, outside a comment of one line. */
static bool is_mentioned(eh_pool *pool, const char *source, const char *rule)
{
    const char *use = eh_format(pool, "rules.%s", rule);

    for (const char *at = source; *at; at++) {
        if (eh_starts_with(at, "--"))
            at += strcspn(at, "\n") - 1;
        else if (eh_starts_with(at, use) && at[strlen(use)] != '_' &&
                 !isalnum((unsigned char)at[strlen(use)]))
            return true;
    }
    return false;
}

static void judge_rules(eh_findings *found, const eh_script *script, const eh_habits *habits,
                        const char *games)
{
    eh_pool *pool = found->pool;
    eh_strings unread[2] = {{0}, {0}};

    for (int rule = 0; rule < script->game.rule_count; rule++) {
        const char *name = script->game.rules[rule].name;
        bool mentioned = is_mentioned(pool, script->source.text, name);

        if (!habits->read[rule] && rule != script->turn_limit)
            EH_PUSH(pool, unread[mentioned], name);
    }
    if (unread[0].count)
        eh_add_finding(found, found->faults, "unread_rule",
                       eh_format(pool,
                                 "The game never reads %s, so a comparison would find that it "
                                 "makes no difference. Use rules.%s in play(), or take it out of "
                                 "game{}.",
                                 some_of(pool, unread[0]), unread[0].at[0]),
                       NULL, 0);
    if (unread[1].count)
        eh_add_finding(found, found->notes, "unread_rule",
                       eh_format(pool,
                                 "In %s games, play never came to a line that reads the rule %s.",
                                 games, some_of(pool, unread[1])),
                       NULL, 0);
}

static void judge_cards(eh_findings *found, const eh_cell *cell, const eh_habits *habits,
                        const char *games)
{
    eh_strings idle = {0};

    for (int card = 0; card < cell->deck.count; card++)
        if (!habits->used[card] && !cell->shape.blanks[card] &&
            eh_deck_row(&cell->deck, card)->whole)
            EH_PUSH(found->pool, idle, cell->deck.names[card]);
    if (idle.count)
        eh_add_finding(
            found, found->notes, "unused_cards",
            eh_format(found->pool,
                      "In %s games, %s %s. `cards` counts no uses of such a card, and "
                      "its power reads 0 unless the game asks whether it works.",
                      games, eh_script_of(cell->game) ? "use() was never given" : "nobody used",
                      idle.count == cell->deck.count ? "a card" : some_of(found->pool, idle)),
            NULL, 0);
}

void eh_judge_habits(eh_findings *found, const eh_cell *cell, const eh_habits *habits,
                     uint64_t games)
{
    const eh_script *script = eh_script_of(cell->game);
    const char *count = eh_grouped(found->pool, games);

    if (!habits->choices)
        eh_add_finding(found, found->notes, "no_choice",
                       eh_format(found->pool,
                                 "In %s games, no player ever had two options, so all agents play "
                                 "alike and luck decides.",
                                 count),
                       NULL, 0);
    if (habits->shared_wins >= FEWEST_SHARED_WINS && !habits->other_endings)
        eh_add_finding(
            found, found->notes, "shared_wins",
            eh_format(found->pool,
                      "In %s games the winners always shared, so every game counts as a tie. %s",
                      count, EH_NAME_THE_SIDES),
            NULL, 0);
    judge_cards(found, cell, habits, count);
    if (!script)
        return;
    judge_rules(found, script, habits, count);
    if (!habits->marks_turns)
        eh_add_finding(found, found->notes, "no_turns",
                       "The game marks no turn, so its length counts choices and max_turns cannot "
                       "stop it. Loop with `for player in turns() do`, or call turn().",
                       NULL, 0);
    if (habits->choices && !habits->scores_in_play && !script->evaluates &&
        !(script->package.agent && eh_starts_with(script->package.agent, "learner")))
        eh_add_finding(found, found->notes, "no_guidance",
                       "No player has a score before the end, and there is no evaluate(), so "
                       "greedy and blocker play at random until they see a win or a loss. Write "
                       "evaluate(player), or use mcts.",
                       NULL, 0);
}

void eh_judge_typos(eh_findings *found, const eh_cell *cell, const eh_habits *habits)
{
    eh_typos typos =
        eh_script_of(cell->game) ? eh_find_typos(cell, &habits->misses) : (eh_typos){0};

    typos.count = EH_MIN(typos.count, MOST_NAMES);
    EH_EACH (typo, typos) {
        eh_check_findings *list = typo->sure ? found->faults : found->notes;

        EH_PUSH(
            found->pool, *list,
            (eh_check_finding){typo->in_filter ? "no_match" : "never_written", typo->text, NULL});
    }
}
