/* What a variant did, in a sentence. */
#include "core/words.h"
#include "studies/compare/report.h"

#include <string.h>

enum { MOST_CLAUSES = 3 };

static const char *clause_of(eh_pool *pool, const eh_shifted *cell, const eh_shift *shift)
{
    eh_figure_id figure = shift->figure.id;
    eh_strings agents = cell->cell->setup.agents;
    bool share = shift->figure.share;
    bool up = shift->test.difference.mean > 0;
    unsigned style = EH_BRIEF | (share ? EH_POINTS : 0);
    eh_estimate change = up ? shift->test.difference : eh_negated(shift->test.difference);
    const char *size = eh_mean_words(pool, change, style);
    const char *range = eh_interval_words(pool, change, style);
    const char *way = up ? "more" : "less";

    if (figure.kind == EH_SEAT_SHARE)
        return eh_format(pool, "seat %d wins %s points %s (%s)", figure.number, size, way, range);
    if (figure.kind == EH_AGENT_SHARE && figure.number <= agents.count)
        return eh_format(pool, "agent %d, %s, wins %s points %s (%s)", figure.number,
                         agents.at[figure.number - 1], size, way, range);
    if (figure.kind == EH_ROLE_SHARE)
        return eh_format(pool, "%s wins %s points %s (%s)", figure.subject, size, way, range);
    if (figure.kind == EH_SIDE_WINS)
        return eh_format(pool, "the side %s wins %s points %s (%s)", figure.subject, size, way,
                         range);
    if (figure.kind == EH_TURNS)
        return eh_format(pool, "games are %s turns %s (%s)", size, up ? "longer" : "shorter",
                         range);
    return eh_format(pool, "\"%s\" is %s by %s%s (%s)", shift->figure.label, up ? "up" : "down",
                     size, share ? " points" : "", range);
}

/* The figures asked for, then who wins and how long it takes, then the largest of the rest. */
static int rank_of(const eh_shifts *all, const eh_shift *shift)
{
    eh_figure_id figure = shift->figure.id;

    if ((all->asked->focus.count && eh_in_focus(all, figure)) || figure.kind == EH_GAMES_WON ||
        figure.kind == EH_SIDE_WINS)
        return 0;
    return eh_is_win_share(figure) || eh_is_ending(figure) || figure.kind == EH_TURNS ? 1 : 2;
}

/* A figure that neither cell has in any game is no difference. */
static bool counts(const eh_shift *shift)
{
    return !shift->beside && shift->test.difference.n;
}

bool eh_same_as_baseline(const eh_shifted *cell)
{
    EH_EACH (shift, cell->shifts)
        if (counts(shift) && !(shift->test.difference.mean == 0 && shift->test.difference.se == 0))
            return false;
    return true;
}

const char *eh_stillness_words(eh_pool *pool, const eh_shifted *cell, const char *other)
{
    bool within = true;

    EH_EACH (shift, cell->shifts)
        within &= !counts(shift) || shift->test.verdict == EH_EQUIVALENT;
    if (eh_same_as_baseline(cell) && cell->cell->unread.count)
        return eh_format(pool, "the script never read %s, so every game went as in the %s",
                         eh_join_words(pool, cell->cell->unread, "or"), other);
    if (eh_same_as_baseline(cell))
        return eh_format(pool, "every game gave the same figures as in the %s", other);
    return within ? "every figure stays within its margin"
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
    eh_strings clauses = {0};
    bool withheld = false;

    for (int rank = 0; rank < 3; rank++) {
        EH_EACH (shift, cell->shifts) {
            withheld |= shift->test.verdict == EH_WITHHELD;
            if (shift->moved && !shift->beside && rank_of(all, shift) == rank &&
                clauses.count < MOST_CLAUSES)
                EH_PUSH(pool, clauses, clause_of(pool, cell, shift));
        }
    }
    if (strcmp(lineup, eh_lineup_words(pool, all->baseline)) != 0)
        lineup = eh_format(pool, "%s, where the baseline has %s", lineup,
                           eh_lineup_words(pool, all->baseline));
    eh_say(page, EH_CONCLUSION, "%s (%s): %s.%s%s", name, lineup,
           clauses.count ? eh_join_words(pool, clauses, "and")
                         : eh_stillness_words(pool, cell, "baseline"),
           withheld ? " Too many games are unfinished to judge seats, agents or cards." : "",
           cell->cell->setup.players != all->baseline->setup.players &&
                   !eh_is_cooperative(cell->cell)
               ? " Its fair share differs too."
               : "");

    eh_strings effects = eh_side_effects(pool, all, cell);

    if (effects.count)
        eh_say(page, EH_CONCLUSION, "Side effect: %s has %s.", name, eh_join(pool, effects, "; "));
}
