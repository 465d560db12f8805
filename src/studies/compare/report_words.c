/* What a variant did, in a few sentences. */
#include "core/words.h"
#include "studies/compare/report.h"

#include <string.h>

enum { MOST_CLAUSES = 3, MOST_OF_CHANGED_CARDS = 2 };

typedef struct {
    eh_pool *pool;
    const eh_shifts *all;
    const eh_shifted *cell;
    eh_figure_ids said;
    eh_strings sentences;
} account;

/* "51%, not 56%" where it surely moved, and else "55%, against 56% before". */
static const char *from_to(const account *at, eh_figure_id figure, const char *unit)
{
    const eh_shift *shift = eh_shift_of(at->cell, figure);
    unsigned style = eh_legend_of(at->all->result->legend, figure).share ? EH_PERCENT : 0;
    eh_estimate before = eh_figure_of(at->all->baseline, figure);
    eh_estimate after = eh_figure_of(at->cell->cell, figure);
    const char *old = eh_amount_words(at->pool, before, style);
    const char *new = eh_amount_words(at->pool, after, style);

    if (!shift || !shift->moved)
        return strcmp(old, new) == 0
                   ? eh_format(at->pool, "%s%s, as before", new, unit)
                   : eh_format(at->pool, "%s%s, against %s before", new, unit, old);
    if (strcmp(old, new) == 0)
        return eh_format(
            at->pool, "%s%s, which is %s %s", new, unit,
            eh_amount_words(at->pool, eh_magnitude(shift->test->difference), style ? EH_IN_100 : 0),
            shift->test->difference.mean > 0 ? "more" : "less");
    return eh_format(at->pool, "%s%s, not %s", new, unit, old);
}

static const char *winner_words(const account *at, eh_figure_id figure)
{
    eh_strings agents = at->cell->cell->setup.agents;

    if (figure.kind == EH_SEAT_SHARE)
        return eh_format(at->pool, "seat %d", figure.number);
    if (figure.kind == EH_AGENT_SHARE)
        return eh_format(at->pool, "agent %d, %s,", figure.number,
                         agents.at[EH_MAX(1, EH_MIN(figure.number, agents.count)) - 1]);
    return eh_format(at->pool, "the %s %s", figure.kind == EH_SIDE_WINS ? "side" : "role",
                     figure.subject);
}

static const char *sentence_on(const account *at, const eh_shift *shift)
{
    eh_figure_id figure = shift->figure->id;
    eh_pool *pool = at->pool;

    if (figure.kind == EH_GAMES_WON)
        return eh_format(pool, "The game is %s: players win %s.",
                         shift->test->difference.mean > 0 ? "easier" : "harder",
                         from_to(at, figure, ""));
    if (eh_is_win_share(figure) || figure.kind == EH_SIDE_WINS)
        return eh_format(pool, "%s wins %s.", eh_capitalised(pool, winner_words(at, figure)),
                         from_to(at, figure, ""));
    if (figure.kind == EH_TURNS)
        return eh_format(pool, "Games take %s.", from_to(at, figure, " turns"));
    if (figure.kind == EH_CARD_USES)
        return eh_format(pool, "The card %s is used %s.", figure.subject,
                         from_to(at, figure, " times a game"));
    return eh_format(pool, "%s: %s.", shift->figure->label, from_to(at, figure, ""));
}

const char *eh_fairness_word(const eh_shifted *cell)
{
    bool better = false;
    bool worse = false;

    EH_EACH (change, cell->fairness) {
        better |= change->verdict == EH_FAIRER;
        worse |= change->verdict == EH_LESS_FAIR;
    }
    return better ? (worse ? "mixed" : "fairer") : worse ? "less fair" : "";
}

/* "seat 1 wins 36% where 33% is fair" */
static const char *standing_words(const account *at, const eh_cell_result *cell, eh_furthest worst,
                                  const char *verb)
{
    eh_estimate share = eh_figure_of(cell, worst.figure);

    return eh_format(at->pool, "%s %s %s where %.0f%% is fair", winner_words(at, worst.figure),
                     verb, eh_amount_words(at->pool, share, EH_PERCENT),
                     100 * (share.mean - worst.edge.mean));
}

static void tell_fairness(account *at, const eh_fairness_change *change)
{
    static const char *const rivals[EH_AMONG_KINDS] = {"sides", "roles", "seats"};
    static const char *const verdicts[] = {"not shown to be fairer or less fair",
                                           "as fair as before", "fairer", "less fair"};
    const eh_cell_result *cell = at->cell->cell;
    eh_furthest chief = change->verdict == EH_LESS_FAIR ? change->after : change->before;
    bool comparable =
        change->among == EH_AMONG_SIDES || cell->setup.players == at->all->baseline->setup.players;
    bool unfair = change->after.unfair && change->before.unfair;
    const char *grounds =
        comparable && eh_shift_of(at->cell, chief.figure)
            ? eh_format(at->pool, "%s wins %s", winner_words(at, chief.figure),
                        from_to(at, chief.figure, ""))
            : eh_format(at->pool, "%s; before, %s", standing_words(at, cell, change->after, "wins"),
                        standing_words(at, at->all->baseline, change->before, "won"));
    bool crossed = unfair && change->verdict < EH_FAIRER && comparable &&
                   eh_same_figure(change->before.figure, change->after.figure) &&
                   change->before.edge.mean * change->after.edge.mean < 0;
    const char *verdict = crossed                                   ? "now uneven the other way"
                          : unfair && change->verdict == EH_AS_FAIR ? "no fairer"
                                                                    : verdicts[change->verdict];

    bool said = false;

    EH_EACH (figure, at->said)
        said |= comparable && eh_same_figure(*figure, chief.figure);
    EH_PUSH(at->pool, at->said, chief.figure);
    EH_PUSH(at->pool, at->sentences,
            eh_format(at->pool, "The %s are %s%s%s.", rivals[change->among], verdict,
                      said ? "" : ": ", said ? "" : grounds));
    if (!unfair || crossed || !comparable || change->verdict == EH_AS_FAIR ||
        change->verdict == EH_LESS_FAIR)
        return;
    EH_PUSH(at->pool, at->said, change->after.figure);
    EH_PUSH(at->pool, at->sentences,
            eh_same_figure(chief.figure, change->after.figure)
                ? "That is still uneven."
                : eh_format(at->pool, "They are still uneven: %s.",
                            standing_words(at, cell, change->after, "wins")));
}

/* Each kind of rival for which it changed, or else the first, unless they are partners. */
static void tell_all_fairness(account *at)
{
    bool changed = eh_fairness_word(at->cell)[0];

    EH_EACH (change, at->cell->fairness)
        if (changed ? change->verdict >= EH_FAIRER
                    : change == at->cell->fairness.at && !eh_is_cooperative(at->cell->cell))
            tell_fairness(at, change);
}

/* One figure of a kind is enough where the rest follow from it, as with win shares, or of a card.
 */
static bool is_said(const account *at, eh_figure_id figure)
{
    EH_EACH (said, at->said)
        if (eh_same_figure(*said, figure) ||
            (eh_is_card_figure(*said) && figure.kind == EH_CARD_VALUE &&
             strcmp(said->subject, figure.subject) == 0) ||
            (said->kind == figure.kind && (figure.number || figure.kind == EH_SIDE_WINS)))
            return true;
    return false;
}

/* Up to so many of that rank. Returns how many. */
static int tell_moves(account *at, eh_rank rank, int most)
{
    int told = 0;

    EH_EACH (shift, at->cell->shifts) {
        if (told >= most || !shift->moved || shift->beside || shift->rank != rank ||
            (rank != EH_ASKED_FOR && is_said(at, shift->figure->id)))
            continue;
        EH_PUSH(at->pool, at->sentences, sentence_on(at, shift));
        EH_PUSH(at->pool, at->said, shift->figure->id);
        told++;
    }
    return told;
}

/* Who wins and how long it takes are news even when they stay. */
static void tell_if_unsaid(account *at, eh_figure_id figure, const char *same, const char *unsure)
{
    const eh_shift *shift = eh_shift_of(at->cell, figure);

    if (shift && !shift->moved && shift->test->verdict != EH_WITHHELD)
        EH_PUSH(at->pool, at->sentences, shift->test->verdict == EH_EQUIVALENT ? same : unsure);
}

static void tell_all(account *at)
{
    int told = tell_moves(at, EH_ASKED_FOR, MOST_CLAUSES);
    const eh_cell_result *cell = at->cell->cell;
    bool mixed = !eh_same_agents(cell->setup.agents) || eh_is_cooperative(cell);

    /* Between unlike agents, or for one team, who wins comes before fairness. */
    told += mixed ? tell_moves(at, EH_WHO_WINS, 1) : 0;
    tell_all_fairness(at);
    told += eh_fairness_word(at->cell)[0] != 0;
    told += tell_moves(at, EH_WHO_WINS, 1);
    tell_if_unsaid(at, EH_FIGURE(EH_GAMES_WON), "The game is as hard as before.",
                   "The game is not shown to be easier or harder.");
    told += tell_moves(at, EH_HOW_LONG, 2);
    tell_if_unsaid(at, EH_FIGURE(EH_TURNS), "The length is much the same.",
                   "No change in length is shown.");
    told += tell_moves(at, EH_CHANGED_CARD, MOST_OF_CHANGED_CARDS);
    told += tell_moves(at, EH_OTHER_NEWS, MOST_CLAUSES - 1 - told);
    if (!told)
        tell_moves(at, EH_OTHER_CARD, 1);
}

/* A figure that neither cell has in any game is no difference. */
static bool counts(const eh_shift *shift)
{
    return !shift->beside && shift->test->difference.n;
}

bool eh_same_as_baseline(const eh_shifted *cell)
{
    EH_EACH (shift, cell->shifts)
        if (counts(shift) &&
            !(shift->test->difference.mean == 0 && shift->test->difference.se == 0))
            return false;
    return true;
}

const char *eh_stillness_words(eh_pool *pool, const eh_shifted *cell, const char *other)
{
    bool within = true;

    EH_EACH (shift, cell->shifts)
        within &= !counts(shift) || shift->test->verdict == EH_EQUIVALENT;
    if (eh_same_as_baseline(cell) && cell->cell->unread.count)
        return eh_format(pool, "the script never read %s, so every game went as in the %s",
                         eh_join_words(pool, cell->cell->unread, "or"), other);
    if (eh_same_as_baseline(cell))
        return eh_format(pool, "every game gave the same figures as in the %s", other);
    return within ? "no figure moves by enough to matter"
                  : "no figure is shown to move, but small changes are not ruled out";
}

eh_strings eh_side_effects(eh_pool *pool, const eh_shifts *all, const eh_shifted *cell)
{
    eh_strings effects = {0};

    EH_EACH (fact, cell->cell->facts)
        EH_EACH (before, all->baseline->facts)
            if (strcmp(before->name, fact->name) == 0 && before->value != fact->value &&
                !eh_entry_at(cell->cell->settings, fact->name))
                EH_PUSH(pool, effects,
                        eh_format(pool, "%d %s, not %d", fact->value, fact->label, before->value));
    return effects;
}

void eh_conclude_shifts(eh_page *page, const eh_shifts *all, const eh_shifted *cell)
{
    eh_pool *pool = &page->pool;
    const char *name = cell->cell->name;
    const char *lineup = eh_lineup_words(pool, cell->cell);
    account at = {pool, all, .cell = cell};
    bool withheld = false;

    EH_EACH (shift, cell->shifts)
        withheld |= shift->test->verdict == EH_WITHHELD;
    if (cell->size > 0 || eh_fairness_word(cell)[0]) {
        tell_all(&at);
    } else {
        EH_PUSH(pool, at.sentences,
                eh_format(pool, "%s.",
                          eh_capitalised(pool, eh_stillness_words(pool, cell, "baseline"))));
        if (!eh_same_as_baseline(cell))
            tell_all_fairness(&at);
    }
    if (strcmp(lineup, eh_lineup_words(pool, all->baseline)) != 0)
        lineup = eh_format(pool, "%s, where the baseline has %s", lineup,
                           eh_lineup_words(pool, all->baseline));
    eh_say(page, EH_CONCLUSION, "%s (%s): %s%s", name, lineup, eh_join(pool, at.sentences, " "),
           withheld ? " Too many games are unfinished to judge seats, agents or cards." : "");

    eh_strings effects = eh_side_effects(pool, all, cell);

    if (effects.count)
        eh_say(page, EH_CONCLUSION, "Side effect: %s has %s.", name, eh_join(pool, effects, "; "));
}
