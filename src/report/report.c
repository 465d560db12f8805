/* What every report starts and ends with, and which study's parts go between. */
#include "report/report.h"

#include "core/words.h"
#include "report/expect.h"
#include "report/readings.h"
#include "report/restrictions.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_NAMED_CELLS = 5 };

/* "10,000 games, 2 players", "3 set-ups of 10,000 games", "25,000 games in 4 set-ups" */
static const char *extent_of(eh_pool *pool, const eh_result *result)
{
    const eh_cell_result *first = result->cells.at;
    const char *count = eh_counted(pool, result->cells.count, "set-up");
    const char *each = eh_counted(pool, first->games, "game");
    uint64_t games = 0;
    bool even = true;

    for (int i = 0; i < result->cells.count; i++) {
        games += result->cells.at[i].games;
        even &= result->cells.at[i].games == first->games;
    }
    if (result->cells.count == 1)
        return eh_format(pool, "%s, %s", each, eh_counted(pool, first->setup.players, "player"));
    return even ? eh_format(pool, "%s of %s", count, each)
                : eh_format(pool, "%s in %s", eh_counted(pool, games, "game"), count);
}

/* A part draws no conclusions: among many parts, some would be wrong by chance alone. */
static void introduce_part(eh_page *page, const eh_result *result, const eh_part_label *shard)
{
    eh_pool *pool = &page->pool;
    const char *part = eh_format(pool, "part %s of %s", eh_grouped(pool, shard->index),
                                 eh_grouped(pool, shard->count));

    eh_say(page, EH_CONCLUSION, "This is only %s of a study of %s a set-up, and no result.", part,
           eh_counted(pool, shard->games, "game"));
    if (result->reason && strcmp(result->reason, eh_part_reason(pool, shard)) != 0)
        eh_say(page, EH_CONCLUSION, "The part is itself incomplete (%s).", result->reason);
    eh_say(page, EH_PARAGRAPH,
           "`evenhand merge` joins the parts that were saved with --json or --out%s.",
           eh_plan_entry_of(result, "expect") ? ", and judges the expectations" : "");
}

static void say_streams(eh_page *page, const eh_result *result)
{
    const eh_plan_entry *seed = eh_plan_entry_of(result, "deal-seed");
    const eh_plan_entry *hold = eh_plan_entry_of(result, "hold");
    eh_strings held = eh_split(&page->pool, hold ? hold->values.at[0] : "", ':');

    if (seed)
        eh_say(page, EH_LINE, "The cards and dice are those of seed %s.", seed->values.at[0]);
    if (held.count == 2)
        eh_say(page, EH_LINE,
               "Every game has the %s of game %s, so the figures hold for that alone.",
               strcmp(held.at[0], "deal") == 0 ? "deal" : "agents' luck", held.at[1]);
}

/* What a learner's intervals hold for. */
static void say_scope(eh_page *page, const eh_result *result)
{
    eh_pool *pool = &page->pool;
    const eh_training_scope *least = NULL;
    bool restricted = false;

    EH_EACH (cell, result->cells) {
        if (cell->training && (!least || cell->training->runs < least->runs))
            least = cell->training;
        restricted |= cell->restrictions.count > 0;
    }
    if (!least)
        return;

    const char *games = eh_counted(pool, least->games, "game");
    const char *practice =
        least->adaptations
            ? eh_format(pool, " %s practised for %s more%s.",
                        restricted ? "Under a restriction, each side"
                                   : "Under each set of rules it",
                        eh_grouped(pool, least->adapting_games),
                        least->adaptations > 1 ? "; the ranges allow for the luck of that" : "")
            : "";

    if (least->runs > 1)
        eh_say(page, EH_LINE,
               "The figures hold across trainings: the learner had %d, of %s each.%s", least->runs,
               games, practice);
    else
        eh_say(page, EH_LINE,
               "The figures hold for one training, of %s.%s Another may play "
               "differently: learner:runs=5 allows for that.",
               games, practice);
}

/* A key that only some cells leave unread may depend on another rule, so those are named. */
static void say_unread(eh_page *page, const eh_result *result)
{
    eh_pool *pool = &page->pool;
    eh_strings keys = {0};

    EH_EACH (cell, result->cells)
        EH_EACH (key, cell->unread)
            if (eh_find_exact(EH_NAMES(keys.at, keys.count), *key, 0) < 0)
                EH_PUSH(pool, keys, *key);
    EH_EACH (key, keys) {
        eh_strings names = {0};
        bool always = true;

        EH_EACH (cell, result->cells) {
            bool unread =
                eh_find_exact(EH_NAMES(cell->unread.at, cell->unread.count), *key, 0) >= 0;

            always &= unread || !eh_entry_at(cell->changes, *key);
            if (unread && names.count < MOST_NAMED_CELLS)
                EH_PUSH(pool, names, cell->name);
        }
        eh_say(page, EH_CONCLUSION,
               "Warning: the script never read %s in %d games of random play%s%s. Unless skilled "
               "play reaches it, changing it does nothing, whatever it would do at the table.",
               *key, EH_TRIAL_GAMES, always ? "" : " of ",
               always ? "" : eh_join_words(pool, names, "and"));
    }
}

static void add_title(eh_page *page, const eh_reporter *reporter, const eh_result *result,
                      bool judged)
{
    eh_pool *pool = &page->pool;
    const char *title = result->title;
    eh_part_kind kind = title ? EH_LINE : EH_TITLE;
    const char *extent =
        eh_format(pool, "%s, seed %" PRIu64,
                  (reporter->extent ? reporter->extent : extent_of)(pool, result), result->seed);

    if (title)
        eh_say(page, EH_TITLE, "%s", title);
    if (judged) {
        eh_say(page, kind, "%s: %s", result->about.title, reporter->verdict(pool, result));
        eh_say(page, EH_LINE, "%s", extent);
    } else {
        eh_say(page, kind, "%s: %s", result->about.title, extent)->terminal_only = !title;
    }
    if (!judged && !title) {
        eh_say(page, EH_TITLE, "%s", result->about.title)->browser_only = true;
        eh_say(page, EH_LINE, "%s", eh_label_words(pool, extent))->browser_only = true;
    }
}

static void introduce(eh_page *page, const eh_reporter *reporter, const eh_result *result)
{
    eh_pool *pool = &page->pool;
    const eh_cell_result *cell = result->cells.at;
    const char *changes = eh_settings_words(pool, cell->changes);
    bool compared = result->comparisons.count;
    bool judged = reporter->verdict && !result->shard;
    eh_strings facts = {0};

    EH_EACH (fact, cell->facts)
        if (fact->value > 0)
            EH_PUSH(pool, facts,
                    eh_format(pool, "%s: %s", fact->label, eh_grouped(pool, fact->value)));
    add_title(page, reporter, result, judged);
    if (!judged && (compared || result->cells.count == 1))
        eh_say(page, EH_LINE, "%s: %s (seats %s)", compared ? "Baseline" : "Agents",
               eh_join(pool, cell->setup.agents, ", "),
               cell->setup.seats == EH_SEATS_FIXED ? "fixed" : "rotated");
    if (eh_has_fixed_roles(cell))
        eh_say(page, EH_LINE, "Roles, in the order of the agents: %s", cell->setup.roles);
    eh_say(page, EH_LINE, "Rules: %s%s", changes[0] ? changes : "the defaults",
           facts.count ? eh_format(pool, " (%s)", eh_join(pool, facts, "; ")) : "")
        ->detail = judged && !changes[0];
    say_streams(page, result);
    if (!judged && !reporter->explains_training)
        say_scope(page, result);
    if (result->doubts.count && !result->shard)
        eh_say(page, EH_LINE, "Sheets: %s, listed at the end",
               eh_counted(pool, (uint64_t)result->doubts.count, "doubtful reading"));
    if (result->shard)
        introduce_part(page, result, result->shard);
    else if (!result->complete)
        eh_say(page, EH_CONCLUSION, "This run is incomplete (%s): these are the games so far.",
               result->reason);
}

static bool only_random_players(eh_pool *pool, const eh_result *result)
{

    for (int i = 0; i < result->cells.count; i++) {
        eh_strings agents = result->cells.at[i].setup.agents;

        EH_EACH (agent, agents)
            if (strcmp(eh_split(pool, *agent, ':').at[0], "random") != 0)
                return false;
    }
    return true;
}

static bool has_range(const char *text)
{
    const char *bracket = text ? strchr(text, '(') : NULL;

    for (; bracket; bracket = strchr(bracket + 1, '('))
        if (eh_starts_with(bracket + 1 + strspn(bracket + 1, "+-.,%0123456789"), " to "))
            return true;
    return text && (strstr(text, "\u00b1") || strstr(text, "interval"));
}

/* A terminal explains ranges only if it shows one. */
static void explain_ranges(eh_page *page)
{
    bool shown = false;

    EH_EACH (part, page->parts) {
        if ((*part)->detail)
            continue;
        shown |= has_range((*part)->text);
        EH_EACH (cell, (*part)->cells)
            shown |= has_range(*cell);
    }
    eh_say(page, EH_PARAGRAPH, "%s", EH_RANGES_EXPLAINED)->detail = !shown;
    eh_say(page, EH_LINE,
           "That is a 95%% interval, which a plot shows as a band or a line through a dot.")
        ->browser_only = true;
    if (!shown)
        eh_say(page, EH_PARAGRAPH, "%s", "")->brief_only = true;
}

static void sign_off(eh_page *page, const eh_reporter *reporter, const eh_result *result)
{
    eh_pool *pool = &page->pool;
    const eh_timing *timing = result->timing;

    explain_ranges(page);
    if (only_random_players(pool, result))
        eh_say(page, EH_LINE,
               "All players were random: skilled play can differ. Try --agents learner.");
    if (reporter->offers_learner && !eh_plan_entry_of(result, "agents") &&
        eh_same_name(result->cells.at->setup.agents.at[0], "blocker"))
        eh_say(page, EH_LINE, "%s", EH_LEARNER_OFFER);
    if (!timing)
        return;
    if (timing->training_games)
        eh_say(page, EH_LINE, "Trained on %s in %s.",
               eh_counted(pool, timing->training_games, "game"),
               eh_duration_words(pool, timing->training_seconds))
            ->terminal_only = true;
    if (timing->resumed_games)
        eh_say(page, EH_LINE, "Resumed with %s from earlier runs.",
               eh_counted(pool, timing->resumed_games, "game"))
            ->terminal_only = true;
    eh_say(page, EH_LINE, "Played in %s%s: %s games a second on %s (%s).",
           eh_duration_words(pool, timing->seconds),
           timing->parts ? eh_format(pool, " over %s", eh_counted(pool, timing->parts, "part"))
                         : "",
           eh_rate_words(pool, timing->games_per_second),
           eh_counted(pool, timing->threads, "thread"), timing->kernel)
        ->terminal_only = true;
}

void eh_report(eh_page *page, const eh_reporter *reporter, const eh_result *result)
{
    page->agents = eh_agents_in(&page->pool, result);
    introduce(page, reporter, result);
    if (result->shard)
        return;
    /* An audit words its own restrictions. */
    if (!reporter->verdict)
        eh_say_restrictions(page, result);
    say_unread(page, result);
    eh_conclude_expectations(page, result);
    if (result->cells.at->games || reporter->needs_no_games)
        reporter->body(page, result);
    if (!reporter->verdict)
        eh_report_restrictions(page, result);
    eh_report_expectations(page, result);
    eh_report_doubts(page, result->doubts);
    eh_report_players(page);
    sign_off(page, reporter, result);
    eh_spell_as_typed(page, result->spellings);
}
