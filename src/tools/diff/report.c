/* The report of a diff: what was changed, then what moved. */
#include "tools/diff/report.h"

#include "core/words.h"
#include "report/report.h"
#include "studies/compare/report.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_CELLS = 12, MOST_ROWS = 12, CARD_ROWS = 4, MOST_NAMES = 6 };

static const char *value_words(eh_pool *pool, eh_setup_value value)
{
    if (value.agents.count)
        return eh_join(pool, value.agents, ", ");
    if (value.row)
        return eh_settings_words(pool, value.row->cells);
    return value.single.kind == EH_NO_VALUE ? "(none)" : eh_scalar_text(pool, value.single);
}

static bool has_change(eh_differences changes, const eh_difference *change)
{
    EH_EACH (own, changes)
        if (strcmp(own->key, change->key) == 0 && eh_same_setup_value(own->old, change->old) &&
            eh_same_setup_value(own->new, change->new))
            return true;
    return false;
}

/* Each change once, with the cells that it is in. */
static void add_changes(eh_page *page, const eh_diff *diff)
{
    eh_pool *pool = &page->pool;
    int count = diff->cells.count;
    eh_differences changes = {0};

    EH_EACH (cell, diff->cells)
        EH_EACH (change, cell->changes)
            if (!has_change(changes, change))
                EH_PUSH(pool, changes, *change);
    eh_say(page, EH_HEADING, "What changed");
    if (!changes.count) {
        eh_say(page, EH_LINE,
               "No rule, card, agent or file, in the set-ups that both results have.");
        return;
    }

    eh_part *grid = eh_grid(page, count > 1 ? "llll" : "lll", "|Old|New|In");

    EH_EACH (change, changes) {
        eh_strings names = {0};

        EH_EACH (cell, diff->cells)
            if (has_change(cell->changes, change))
                EH_PUSH(pool, names, cell->name);
        bool file = change->part == EH_IN_FILE;

        EH_ROW(page, grid, change->key + (file ? strlen("file.") : 0),
               file ? "" : value_words(pool, change->old),
               file ? "edited" : value_words(pool, change->new),
               names.count == count       ? "every set-up"
               : names.count > MOST_NAMES ? eh_counted(pool, names.count, "set-up")
                                          : eh_join(pool, names, "; "));
    }
}

static void add_unmatched(eh_page *page, eh_unmatched unmatched, const char *what)
{
    static const char *const sides[] = {"old", "new"};
    eh_pool *pool = &page->pool;

    for (int side = 0; side < EH_COUNT(sides); side++) {
        eh_strings names = side ? unmatched.only_new : unmatched.only_old;
        int more = names.count - MOST_NAMES;

        names.count = EH_MIN(names.count, MOST_NAMES);
        if (names.count)
            eh_say(page, EH_PARAGRAPH, "%s only in the %s result, and so not compared: %s%s.", what,
                   sides[side], eh_join(pool, names, "; "),
                   more > 0 ? eh_format(pool, "; and %d more", more) : "");
    }
}

static void add_figures(eh_page *page, const eh_shifts *all)
{
    eh_pool *pool = &page->pool;
    const eh_shifted *cell = &all->cells.at[0];
    eh_part *grid = NULL;
    int moved = 0;
    int shown = 0;
    int cards = 0;
    bool withheld = false;

    EH_EACH (shift, cell->shifts) {
        bool share = shift->figure->share;
        unsigned level = share ? EH_PERCENT : 0;

        withheld |= shift->test->verdict == EH_WITHHELD;
        if (!shift->moved || shift->beside)
            continue;
        moved++;
        if (shown == MOST_ROWS || (eh_is_card_figure(shift->figure->id) && cards++ >= CARD_ROWS))
            continue;
        shown++;
        if (!grid)
            grid = eh_grid(page, "lrrr", "|Old|New|Change");
        EH_ROW(page, grid, shift->figure->label,
               eh_amount_words(pool, eh_figure_of(all->baseline, shift->figure->id), level),
               eh_amount_words(pool, eh_figure_of(cell->cell, shift->figure->id), level),
               eh_amount_words(pool, shift->test->difference,
                               (share ? EH_IN_100 : 0) | EH_SIGNED | EH_RANGE_IF_WIDE));
    }
    if (!moved)
        eh_say(page, EH_LINE, "Here %s.", eh_stillness_words(pool, cell, "old result"));
    if (moved > shown)
        eh_say(page, EH_LINE, "%s moved too; --json gives them all.",
               eh_counted(pool, moved - shown, "more figure"));
    if (withheld)
        eh_say(page, EH_LINE, "Some verdicts are withheld: too many games are unfinished%s.",
               cell->cell->setup.agents.count ? "" : ", or some agents won every game");
    if (cell->cell->setup.players != all->baseline->setup.players && cell->cell->setup.agents.count)
        eh_say(page, EH_LINE, "Win shares are left out, since the number of players changed.");
}

static void add_cell(eh_page *page, const eh_diff_cell *cell, const eh_shifts *all, bool alone)
{
    eh_pool *pool = &page->pool;
    const eh_cell_result *new = all->cells.at[0].cell;
    const char *name = alone ? "What moved" : cell->name;
    uint64_t before = all->baseline->games;
    uint64_t after = new->games;
    eh_strings effects = eh_side_effects(pool, all, &all->cells.at[0]);

    if (!new->setup.agents.count)
        eh_say(page, EH_HEADING, "Ratings");
    else
        eh_say(page, EH_HEADING, "%s (%s; %s%s)", name, eh_lineup_words(pool, new),
               before == after ? "" : eh_format(pool, "%s, then ", eh_grouped(pool, before)),
               eh_counted(pool, after, "game"));
    add_figures(page, all);
    if (effects.count)
        eh_say(page, EH_PARAGRAPH, "It now has %s.", eh_join(pool, effects, "; "));
    add_unmatched(page, cell->figures, "Figures");
}

static void add_cells(eh_page *page, const eh_diff *diff)
{
    int count = diff->cells.count;
    int shown = 0;
    int unsaid[2] = {0};

    EH_EACH (cell, diff->cells) {
        /* As a comparison of two cells, with the old one as its baseline. */
        eh_cell_result both[] = {cell->old, cell->new};
        eh_result comparison = {
            .legend = diff->legend, .cells = {both, 2, 2}, .comparisons = cell->comparisons};
        const eh_compare_result nothing_asked = {0};

        both[1].settings = (eh_entries){0};

        eh_shifts all = eh_shifts_of(&page->pool, &comparison, &nothing_asked);
        bool moved = all.cells.at[0].size > 0;

        if ((moved || count <= MOST_CELLS) && shown++ < MOST_CELLS)
            add_cell(page, cell, &all, count == 1);
        else
            unsaid[moved]++;
    }
    if (unsaid[true])
        eh_say(page, EH_PARAGRAPH, "Figures moved in %s; --json gives them all.",
               eh_counted(&page->pool, unsaid[true], "more set-up"));
    if (unsaid[false])
        eh_say(page, EH_PARAGRAPH, "No figure is shown to move in %s.",
               eh_counted(&page->pool, unsaid[false], shown ? "other set-up" : "set-up"));
}

static void introduce(eh_page *page, eh_diff_side side, const char *label)
{
    eh_say(page, EH_LINE, "%s: %s (%s, seed %" PRIu64 "%s)", label, side.file, side.result->study,
           side.result->seed, side.result->complete ? "" : ", incomplete");
}

static bool has_lone_model(const eh_cell_result *cell)
{
    return cell->training && cell->training->runs == 1;
}

void eh_report_diff(eh_page *page, const eh_diff *diff)
{
    bool shared = false;
    bool lone_models = false;

    EH_EACH (cell, diff->cells) {
        shared |= cell->luck == EH_SHARED_LUCK;
        lone_models |= cell->luck != EH_IDENTICAL_LUCK &&
                       (has_lone_model(&cell->old) || has_lone_model(&cell->new));
    }
    eh_say(page, EH_TITLE, "%s: from one result to another", diff->about.title);
    introduce(page, diff->old, "Old");
    introduce(page, diff->new, "New");
    if (strcmp(diff->old.result->version, diff->new.result->version) != 0)
        eh_say(page, EH_CONCLUSION,
               "Evenhand went from version %s to %s, which may itself move figures.",
               diff->old.result->version, diff->new.result->version);
    if (lone_models)
        eh_say(
            page, EH_CONCLUSION,
            "Take care: after any edit the learner trains again, and what moved below may be only "
            "another training's style. `compare` allows for that, and so does learner:runs=5.");
    add_changes(page, diff);
    add_unmatched(page, diff->unmatched, "Set-ups");
    add_cells(page, diff);
    eh_say(page, EH_PARAGRAPH,
           "A figure is listed only if it moved by more than luck explains, among all those "
           "compared, and may have moved enough to matter. %s",
           EH_RANGES_EXPLAINED);

    if (shared)
        eh_say(page, EH_LINE,
               "The runs share a seed, so their luck is linked, and the intervals allow for the "
               "worst case. For narrower ones use compare, or another seed.");
}
