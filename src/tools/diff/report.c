/* The report of a diff: what was changed, then what moved. */
#include "core/words.h"
#include "engine/figures.h"
#include "studies/compare/report_shifts.h"

#include <string.h>

enum { MOST_CELLS = 12, MOST_ROWS = 12, CARD_ROWS = 4, MOST_NAMES = 6 };

static const char *value_words(eh_pool *pool, json_t *change, const char *side)
{
    json_t *value = json_object_get(change, side);

    if (json_is_array(value))
        return eh_join(pool, eh_strings_at(pool, change, side), ", ");
    if (!json_is_object(value))
        return json_is_null(value) ? "(none)" : eh_json_typed(pool, value);

    json_t *row = json_copy(value);

    json_object_del(row, "card");

    const char *words = eh_settings_words(pool, row);

    json_decref(row);
    return words;
}

static bool has_change(const json_t *cell, json_t *change)
{
    size_t index = 0;
    json_t *own = NULL;

    json_array_foreach (json_object_get(cell, "changes"), index, own)
        if (json_equal(own, change))
            return true;
    return false;
}

/* Each change once, with the cells that it is in. */
static void add_changes(eh_page *page, const json_t *cells)
{
    eh_pool *pool = &page->pool;
    size_t count = json_array_size(cells);
    EH_LIST(json_t *) changes = {0};
    json_t *cell = NULL;
    size_t index = 0;

    json_array_foreach (cells, index, cell) {
        for (size_t i = 0; i < json_array_size(json_object_get(cell, "changes")); i++) {
            json_t *change = json_array_get(json_object_get(cell, "changes"), i);
            bool fresh = true;

            EH_EACH (earlier, changes)
                fresh = fresh && !json_equal(*earlier, change);
            if (fresh)
                EH_PUSH(pool, changes, change);
        }
    }
    eh_say(page, EH_HEADING, "What changed");
    if (!changes.count) {
        eh_say(page, EH_LINE, "No rule, card or agent, in the cells that both results have.");
        return;
    }

    eh_part *grid = eh_grid(page, count > 1 ? "llll" : "lll", "|Old|New|In");

    EH_EACH (change, changes) {
        eh_strings names = {0};

        json_array_foreach (cells, index, cell)
            if (has_change(cell, *change))
                EH_PUSH(pool, names, eh_text_at(cell, "name"));
        EH_ROW(page, grid, eh_text_at(*change, "key"), value_words(pool, *change, "old"),
               value_words(pool, *change, "new"),
               (size_t)names.count == count ? "every cell"
               : names.count > MOST_NAMES   ? eh_counted(pool, (uint64_t)names.count, "cell")
                                            : eh_join(pool, names, "; "));
    }
}

static void add_unmatched(eh_page *page, const json_t *object, const char *what)
{
    static const char *const sides[] = {"old", "new"};
    eh_pool *pool = &page->pool;

    for (int side = 0; side < EH_COUNT(sides); side++) {
        eh_strings names = eh_strings_at(pool, object, eh_format(pool, "only_%s", sides[side]));
        int more = names.count - MOST_NAMES;

        names.count = EH_MIN(names.count, MOST_NAMES);
        if (names.count)
            eh_say(page, EH_PARAGRAPH, "%s only in the %s result, and so not compared: %s%s.", what,
                   sides[side], eh_join(pool, names, "; "),
                   more > 0 ? eh_format(pool, "; and %d more", more) : "");
    }
}

/* A comparison of two cells, with the old one as its baseline. Takes the cell's comparisons, which
 * start at *next. */
static json_t *as_comparison(json_t *diff, json_t *cell, size_t *next)
{
    const json_t *entries = json_object_get(diff, "comparisons");
    json_t *own = json_array();

    for (; *next < json_array_size(entries) &&
           eh_text_is(json_array_get(entries, *next), "cell", eh_text_at(cell, "name"));
         ++*next)
        eh_append(own, json_incref(json_array_get(entries, *next)));
    return json_pack("{sO s[OO] so}", "legend", json_object_get(diff, "legend"), "cells",
                     json_object_get(cell, "old"), json_object_get(cell, "new"), "comparisons",
                     own);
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
        bool share = eh_figure_is_share(all->result, shift->figure);
        unsigned level = EH_BRIEF | (share ? EH_PERCENT : 0);
        unsigned change = EH_BRIEF | (share ? EH_POINTS : 0);

        withheld |= strcmp(shift->verdict, "withheld") == 0;
        if (!shift->moved || shift->beside)
            continue;
        moved++;
        if (shown == MOST_ROWS || (eh_is_card_figure(shift->figure) && cards++ >= CARD_ROWS))
            continue;
        shown++;
        if (!grid)
            grid = eh_grid(page, "lrrrrr", "|Old|New|Change|95% interval|p");
        EH_ROW(page, grid, eh_figure_label(all->result, shift->figure),
               eh_mean_words(pool, eh_figure_of(all->baseline, shift->figure), level),
               eh_mean_words(pool, eh_figure_of(cell->cell, shift->figure), level),
               eh_mean_words(pool, shift->difference, change | EH_SIGNED),
               eh_interval_words(pool, shift->difference, change),
               eh_p_words(pool, shift->p_adjusted));
    }
    if (!moved)
        eh_say(page, EH_LINE, "Here %s.", eh_stillness_words(pool, cell, "old result"));
    if (moved > shown)
        eh_say(page, EH_LINE, "%s moved too; --json gives them all.",
               eh_counted(pool, (uint64_t)(moved - shown), "more figure"));
    if (withheld)
        eh_say(page, EH_LINE, "Some verdicts are withheld: too many games are unfinished%s.",
               json_object_get(cell->cell, "agents") ? "" : ", or some agents won every game");
    if (eh_count_at(cell->cell, "players") != eh_count_at(all->baseline, "players") &&
        json_object_get(cell->cell, "agents"))
        eh_say(page, EH_LINE, "Win shares are left out, since the number of players changed.");
}

static void add_cell(eh_page *page, const json_t *cell, const eh_shifts *all, bool alone)
{
    eh_pool *pool = &page->pool;
    const json_t *new = all->cells.at[0].cell;
    const char *name = alone ? "What moved" : eh_text_at(cell, "name");
    uint64_t before = eh_count_at(all->baseline, "games");
    uint64_t after = eh_count_at(new, "games");
    eh_strings effects = eh_side_effects(pool, all, &all->cells.at[0]);

    if (!json_object_get(new, "agents"))
        eh_say(page, EH_HEADING, "Ratings");
    else
        eh_say(page, EH_HEADING, "%s (%s; %s%s)", name, eh_lineup_words(pool, new),
               before == after ? "" : eh_format(pool, "%s, then ", eh_grouped(pool, before)),
               eh_counted(pool, after, "game"));
    add_figures(page, all);
    if (effects.count)
        eh_say(page, EH_PARAGRAPH, "It now has %s.", eh_join(pool, effects, "; "));
    add_unmatched(page, cell, "Figures");
}

static void add_cells(eh_page *page, json_t *diff)
{
    const json_t *cells = json_object_get(diff, "cells");
    size_t count = json_array_size(cells);
    size_t next = 0;
    int shown = 0;
    uint64_t unsaid[2] = {0};

    for (size_t index = 0; index < count; index++) {
        json_t *cell = json_array_get(cells, index);
        json_t *comparison = as_comparison(diff, cell, &next);
        eh_shifts all = eh_shifts_of(&page->pool, comparison);
        bool moved = all.cells.at[0].size > 0;

        if ((moved || count <= MOST_CELLS) && shown++ < MOST_CELLS)
            add_cell(page, cell, &all, count == 1);
        else
            unsaid[moved]++;
        json_decref(comparison);
    }
    if (unsaid[true])
        eh_say(page, EH_PARAGRAPH, "Figures moved in %s; --json gives them all.",
               eh_counted(&page->pool, unsaid[true], "more cell"));
    if (unsaid[false])
        eh_say(page, EH_PARAGRAPH, "No figure is shown to move in %s.",
               eh_counted(&page->pool, unsaid[false], shown ? "other cell" : "cell"));
}

static void introduce(eh_page *page, const json_t *side, const char *label)
{
    eh_say(page, EH_LINE, "%s: %s (%s, seed %s%s)", label, eh_text_at(side, "file"),
           eh_text_at(side, "study"), eh_text_at(side, "seed"),
           json_is_true(json_object_get(side, "complete")) ? "" : ", incomplete");
}

static bool has_lone_models(const json_t *cells)
{
    size_t index = 0;
    json_t *cell = NULL;

    json_array_foreach (cells, index, cell)
        for (int side = 0; side < 2 && !eh_text_is(cell, "luck", "identical"); side++)
            if (eh_count_at(
                    json_object_get(json_object_get(cell, side ? "new" : "old"), "training"),
                    "runs") == 1)
                return true;
    return false;
}

void eh_report_diff(eh_page *page, json_t *diff)
{
    const json_t *cells = json_object_get(diff, "cells");
    const json_t *old = json_object_get(diff, "old");
    const json_t *new = json_object_get(diff, "new");
    bool shared = false;

    eh_say(page, EH_TITLE, "%s: from one result to another",
           eh_text_at(json_object_get(diff, "about"), "title"));
    introduce(page, old, "Old");
    introduce(page, new, "New");
    if (!eh_text_is(old, "version", eh_text_at(new, "version")))
        eh_say(page, EH_CONCLUSION,
               "Evenhand went from version %s to %s, which may itself move figures.",
               eh_text_at(old, "version"), eh_text_at(new, "version"));
    if (has_lone_models(cells))
        eh_say(
            page, EH_CONCLUSION,
            "Take care: after any edit the learner trains again, and what moved below may be only "
            "another training's style. `compare` allows for that, and so does learner:runs=5.");
    add_changes(page, cells);
    add_unmatched(page, diff, "Cells");
    add_cells(page, diff);
    eh_say(page, EH_PARAGRAPH,
           "A change in a share is in percentage points. Each p is adjusted for the number of "
           "figures compared (Holm). A change that is surely within its margin is left out.");
    for (size_t i = 0; i < json_array_size(cells); i++)
        shared |= eh_text_is(json_array_get(cells, i), "luck", "shared");
    if (shared)
        eh_say(page, EH_LINE,
               "The runs share a seed, so their luck is linked, and the intervals allow for the "
               "worst case. For narrower ones use compare, or another seed.");
}
