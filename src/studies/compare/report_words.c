/* What a variant did, in a sentence. */
#include "core/words.h"
#include "engine/figures.h"
#include "studies/compare/report_shifts.h"

#include <string.h>

enum { MOST_CLAUSES = 3 };

static const char *clause_of(eh_pool *pool, const eh_shifts *all, const eh_shifted *cell,
                             const eh_shift *shift)
{
    static const char seat[] = "win_share.seat";
    static const char agent[] = "win_share.agent";
    static const char role[] = "win_share.role.";
    bool share = eh_figure_is_share(all->result, shift->figure);
    bool up = shift->difference.mean > 0;
    unsigned style = EH_BRIEF | (share ? EH_POINTS : 0);
    eh_estimate change = up ? shift->difference : eh_negated(shift->difference);
    const char *size = eh_mean_words(pool, change, style);
    const char *range = eh_interval_words(pool, change, style);
    const char *way = up ? "more" : "less";

    if (eh_starts_with(shift->figure, seat))
        return eh_format(pool, "seat %s wins %s points %s (%s)", shift->figure + strlen(seat), size,
                         way, range);
    if (eh_starts_with(shift->figure, agent)) {
        eh_strings agents = eh_strings_at(pool, cell->cell, "agents");
        int entry = shift->figure[strlen(agent)] - '1';

        return eh_format(pool, "agent %d, %s, wins %s points %s (%s)", entry + 1,
                         entry >= 0 && entry < agents.count ? agents.at[entry] : "", size, way,
                         range);
    }
    if (eh_starts_with(shift->figure, role))
        return eh_format(pool, "%s wins %s points %s (%s)", shift->figure + strlen(role), size, way,
                         range);
    if (strcmp(shift->figure, "turns") == 0)
        return eh_format(pool, "games are %s turns %s (%s)", size, up ? "longer" : "shorter",
                         range);
    return eh_format(pool, "\"%s\" is %s by %s%s (%s)", eh_figure_label(all->result, shift->figure),
                     up ? "up" : "down", size, share ? " points" : "", range);
}

/* The figures asked for, then who wins and how long it takes, then the largest of the rest. */
static int rank_of(const eh_shifts *all, const eh_shift *shift)
{
    const json_t *asked = json_object_get(all->result, "focus");

    if (json_array_size(asked) &&
        eh_find(EH_NAMES(all->focus.at, all->focus.count), shift->figure) >= 0)
        return 0;
    if (strcmp(shift->figure, "won") == 0)
        return 0;
    return eh_starts_with(shift->figure, "win_share.") || eh_is_ending(shift->figure) ||
                   !strcmp(shift->figure, "turns")
               ? 1
               : 2;
}

/* A figure that neither cell has in any game is no difference. */
static bool counts(const eh_shift *shift)
{
    return !shift->beside && shift->difference.n;
}

bool eh_same_as_baseline(const eh_shifted *cell)
{
    EH_EACH (shift, cell->shifts)
        if (counts(shift) && !(shift->difference.mean == 0 && shift->difference.se == 0))
            return false;
    return true;
}

const char *eh_stillness_words(eh_pool *pool, const eh_shifted *cell, const char *other)
{
    bool within = true;

    EH_EACH (shift, cell->shifts)
        within &= !counts(shift) || strcmp(shift->verdict, "equivalent") == 0;
    if (eh_same_as_baseline(cell))
        return eh_format(pool, "every game gave the same figures as in the %s", other);
    return within ? "every figure stays within its margin"
                  : "no figure is shown to move, but small changes are not ruled out";
}

eh_strings eh_side_effects(eh_pool *pool, const eh_shifts *all, const eh_shifted *cell)
{
    eh_strings effects = {0};
    const char *name = NULL;
    json_t *fact = NULL;

    json_object_foreach (json_object_get(cell->cell, "facts"), name, fact) {
        const json_t *before = json_object_get(json_object_get(all->baseline, "facts"), name);

        if (before && eh_number_at(before, "value") != eh_number_at(fact, "value") &&
            !json_object_get(json_object_get(cell->cell, "settings"), name))
            EH_PUSH(pool, effects,
                    eh_format(pool, "%.0f %s, not %.0f", eh_number_at(fact, "value"),
                              eh_text_at(fact, "label"), eh_number_at(before, "value")));
    }
    return effects;
}

void eh_conclude_shifts(eh_page *page, const eh_shifts *all, const eh_shifted *cell)
{
    eh_pool *pool = &page->pool;
    const char *name = eh_text_at(cell->cell, "name");
    const char *lineup = eh_lineup_words(pool, cell->cell);
    eh_strings clauses = {0};
    bool withheld = false;

    for (int rank = 0; rank < 3; rank++) {
        EH_EACH (shift, cell->shifts) {
            withheld |= strcmp(shift->verdict, "withheld") == 0;
            if (shift->moved && !shift->beside && rank_of(all, shift) == rank &&
                clauses.count < MOST_CLAUSES)
                EH_PUSH(pool, clauses, clause_of(pool, all, cell, shift));
        }
    }
    if (strcmp(lineup, eh_lineup_words(pool, all->baseline)) != 0)
        lineup = eh_format(pool, "%s, where the baseline has %s", lineup,
                           eh_lineup_words(pool, all->baseline));
    eh_say(page, EH_CONCLUSION, "%s (%s): %s.%s%s", name, lineup,
           clauses.count ? eh_join_words(pool, clauses, "and")
                         : eh_stillness_words(pool, cell, "baseline"),
           withheld ? " Too many games are unfinished to judge seats, agents or cards." : "",
           eh_count_at(cell->cell, "players") != eh_count_at(all->baseline, "players") &&
                   !eh_is_cooperative(cell->cell)
               ? " Its fair share differs too."
               : "");

    eh_strings effects = eh_side_effects(pool, all, cell);

    if (effects.count)
        eh_say(page, EH_CONCLUSION, "Side effect: %s has %s.", name, eh_join(pool, effects, "; "));
}
