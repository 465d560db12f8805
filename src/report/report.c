/* What every report starts and ends with, and which study's parts go between. */
#include "report/report.h"

#include "core/words.h"
#include "result/file.h"

#include <string.h>

static void report_run(eh_page *page, json_t *result)
{
    json_t *cell = eh_first_cell(result);

    eh_conclude_cell(page, cell);
    eh_report_shares(page, result, cell);
    eh_report_roles(page, cell);
    eh_report_length(page, cell);
    eh_report_cards(page, cell);
    eh_plot_maps(page, cell);
    eh_report_metrics(page, result, cell);
    eh_report_notable(page, result, cell);
}

/* "10,000 games, 2 players", "3 cells of 10,000 games", "25,000 games in 4 cells" */
static const char *extent_of(eh_pool *pool, const json_t *result)
{
    const json_t *cells = json_object_get(result, "cells");
    const json_t *first = json_array_get(cells, 0);
    const char *count = eh_counted(pool, json_array_size(cells), "cell");
    const char *each = eh_counted(pool, eh_count_at(first, "games"), "game");
    uint64_t games = 0;
    bool even = true;

    for (size_t i = 0; i < json_array_size(cells); i++) {
        games += eh_count_at(json_array_get(cells, i), "games");
        even &= eh_count_at(json_array_get(cells, i), "games") == eh_count_at(first, "games");
    }
    if (eh_text_is(result, "study", "train"))
        return eh_format(
            pool, "training of %s, %s",
            eh_counted(pool, eh_count_at(json_object_get(first, "training"), "games"), "game"),
            eh_counted(pool, eh_count_at(first, "players"), "player"));
    if (json_object_get(result, "search"))
        return eh_format(
            pool, "%s in all, %s",
            eh_counted(pool, eh_count_at(json_object_get(result, "search"), "spent"), "game"),
            eh_counted(pool, eh_count_at(first, "players"), "player"));
    if (json_array_size(cells) == 1)
        return eh_format(pool, "%s, %s", each,
                         eh_counted(pool, eh_count_at(first, "players"), "player"));
    return even ? eh_format(pool, "%s of %s", count, each)
                : eh_format(pool, "%s in %s", eh_counted(pool, games, "game"), count);
}

/* A part draws no conclusions: among many parts, some would be wrong by chance alone. */
static void introduce_part(eh_page *page, const json_t *result, const json_t *shard)
{
    eh_pool *pool = &page->pool;
    const char *part =
        eh_format(pool, "part %s of %s", eh_grouped(pool, eh_count_at(shard, "index")),
                  eh_grouped(pool, eh_count_at(shard, "count")));

    eh_say(page, EH_CONCLUSION, "This is only %s of a study of %s a cell, and no result.", part,
           eh_counted(pool, eh_count_at(shard, "games"), "game"));
    if (!eh_text_is(result, "reason",
                    eh_format(pool, "part %d of %d", (int)eh_count_at(shard, "index"),
                              (int)eh_count_at(shard, "count"))))
        eh_say(page, EH_CONCLUSION, "The part is itself incomplete (%s).",
               eh_text_at(result, "reason"));
    eh_say(page, EH_PARAGRAPH,
           "`evenhand merge` joins the parts that were saved with --json or --out%s.",
           json_object_get(json_object_get(result, "plan"), "expect")
               ? ", and judges the expectations"
               : "");
}

static void introduce(eh_page *page, json_t *result, json_t *cell)
{
    eh_pool *pool = &page->pool;
    const char *changes = eh_settings_words(pool, json_object_get(cell, "changes"));
    const char *title = eh_text_at(result, "title");
    bool compared = json_array_size(json_object_get(result, "comparisons"));
    eh_strings facts = {0};
    const char *name = NULL;
    json_t *fact = NULL;

    json_object_foreach (json_object_get(cell, "facts"), name, fact)
        if (eh_count_at(fact, "value"))
            EH_PUSH(pool, facts,
                    eh_format(pool, "%s: %s", eh_text_at(fact, "label"),
                              eh_grouped(pool, eh_count_at(fact, "value"))));
    if (title[0])
        eh_say(page, EH_TITLE, "%s", title);
    eh_say(page, title[0] ? EH_LINE : EH_TITLE, "%s: %s, seed %s",
           eh_text_at(json_object_get(result, "about"), "title"), extent_of(pool, result),
           eh_text_at(result, "seed"));
    if (compared || json_array_size(json_object_get(result, "cells")) == 1)
        eh_say(page, EH_LINE, "%s: %s (seats %s)", compared ? "Baseline" : "Agents",
               eh_join(pool, eh_strings_at(pool, cell, "agents"), ", "),
               eh_text_is(cell, "seats", "fixed") ? "fixed" : "rotated");
    if (eh_has_fixed_roles(cell))
        eh_say(page, EH_LINE, "Roles, in the order of the agents: %s", eh_text_at(cell, "roles"));
    eh_say(page, EH_LINE, "Rules: %s%s", changes[0] ? changes : "the defaults",
           facts.count ? eh_format(pool, " (%s)", eh_join(pool, facts, "; ")) : "");
    eh_report_scope(page, result);
    if (json_object_get(result, "shard"))
        introduce_part(page, result, json_object_get(result, "shard"));
    else if (!json_is_true(json_object_get(result, "complete")))
        eh_say(page, EH_CONCLUSION, "This run is incomplete (%s): these are the games so far.",
               eh_text_at(result, "reason"));
}

static bool only_random_players(eh_pool *pool, const json_t *result)
{
    const json_t *cells = json_object_get(result, "cells");

    for (size_t i = 0; i < json_array_size(cells); i++) {
        eh_strings agents = eh_strings_at(pool, json_array_get(cells, i), "agents");

        EH_EACH (agent, agents)
            if (strcmp(eh_split(pool, *agent, ':').at[0], "random") != 0)
                return false;
    }
    return true;
}

static bool shows_rough_number(const eh_page *page)
{
    EH_EACH (part, page->parts)
        EH_EACH (cell, (*part)->cells)
            if (**cell == '~')
                return true;
    return false;
}

static void sign_off(eh_page *page, const json_t *result)
{
    eh_pool *pool = &page->pool;
    const json_t *timing = json_object_get(result, "timing");
    uint64_t parts = eh_count_at(timing, "parts");

    eh_say(page, EH_PARAGRAPH, "Every range and \u00b1 is a 95%% interval.%s",
           shows_rough_number(page)
               ? eh_format(pool, " ~ marks a rough figure, which rests on under %d games.",
                           EH_ROUGH_BELOW)
               : "");
    if (only_random_players(pool, result))
        eh_say(page, EH_LINE,
               "All players were random: skilled play can differ. Try --agents blocker.");
    eh_offer_learner(page, result);
    if (eh_count_at(timing, "training_games"))
        eh_say(page, EH_LINE, "Trained on %s in %s.",
               eh_counted(pool, eh_count_at(timing, "training_games"), "game"),
               eh_duration_words(pool, eh_number_at(timing, "training_seconds")))
            ->terminal_only = true;
    if (eh_count_at(timing, "resumed_games"))
        eh_say(page, EH_LINE, "Resumed with %s from earlier runs.",
               eh_counted(pool, eh_count_at(timing, "resumed_games"), "game"))
            ->terminal_only = true;
    eh_say(page, EH_LINE, "Played in %s%s: %s games a second on %s (%s).",
           eh_duration_words(pool, eh_number_at(timing, "seconds")),
           parts ? eh_format(pool, " over %s", eh_counted(pool, parts, "part")) : "",
           eh_rate_words(pool, eh_number_at(timing, "games_per_second")),
           eh_counted(pool, eh_count_at(timing, "threads"), "thread"), eh_text_at(timing, "kernel"))
        ->terminal_only = true;
}

static void (*const reports[])(eh_page *page, json_t *result) = {
    [EH_STUDY_RUN] = report_run,
    [EH_STUDY_COMPARE] = eh_report_compare,
    [EH_STUDY_TOURNAMENT] = eh_report_tournament,
    [EH_STUDY_CARDS] = eh_report_card_study,
    [EH_STUDY_TUNE] = eh_report_tune,
    [EH_STUDY_AUDIT] = eh_report_audit,
    [EH_STUDY_TRAIN] = eh_report_train,
};
_Static_assert(EH_COUNT(reports) == EH_STUDIES, "each study has a report");

bool eh_can_report(const json_t *result)
{
    return eh_study_named(eh_text_at(result, "study")) != EH_STUDIES;
}

void eh_report(eh_page *page, json_t *result)
{
    json_t *first = eh_first_cell(result);
    eh_study_number kind = eh_study_named(eh_text_at(result, "study"));

    introduce(page, result, first);
    if (json_object_get(result, "shard"))
        return;
    eh_conclude_expectations(page, result);
    if (kind != EH_STUDIES &&
        (eh_count_at(first, "games") || eh_count_at(json_object_get(result, "search"), "games")))
        reports[kind](page, result);
    eh_report_expectations(page, result);
    sign_off(page, result);
}
