#include "tools/check/report.h"

#include "core/number.h"
#include "core/words.h"

#include <string.h>

static const char *heading_of(const char *kind)
{
    static const char *const headings[][2] = {{"endless", "it never ends"},
                                              {"actions", "it offers no proper choice"},
                                              {"repeat", "it is not repeatable"},
                                              {"carry_over", "it is not repeatable"},
                                              {"copy", "it is not repeatable"},
                                              {"leak", "it leaks a hidden card"},
                                              {"resample", "it leaks a secret"},
                                              {"peek", "an agent sees a secret"},
                                              {"unread_rule", "a rule is never read"},
                                              {"error", "it stops with an error"}};

    for (int i = 0; i < EH_COUNT(headings); i++)
        if (strcmp(headings[i][0], kind) == 0)
            return headings[i][1];
    return "it breaks a promise of the interface";
}

/* The lines after the first are a traceback. */
static void say_finding(eh_page *page, eh_part_kind kind, const json_t *finding)
{
    eh_strings lines = eh_split(&page->pool, eh_text_at(finding, "text"), '\n');

    for (int i = 0; i < lines.count; i++)
        eh_say(page, i ? EH_LINE : kind, "%s", lines.at[i]);
    if (json_object_get(finding, "replay"))
        eh_say(page, EH_COMMAND, "%s", eh_text_at(finding, "replay"));
}

static void say_scope(eh_page *page, const json_t *check)
{
    eh_pool *pool = &page->pool;
    const json_t *setups = json_object_get(check, "setups");
    eh_strings changes = {0};
    eh_strings agents = {0};

    for (size_t i = 0; i < json_array_size(setups); i++) {
        const json_t *setup = json_array_get(setups, i);
        eh_strings lineup = eh_strings_at(pool, setup, "agents");

        if (!eh_text_is(setup, "name", "baseline"))
            EH_PUSH(pool, changes, eh_text_at(setup, "name"));
        EH_EACH (agent, lineup)
            if (eh_find(EH_NAMES(agents.at, agents.count), *agent) < 0)
                EH_PUSH(pool, agents, *agent);
    }
    eh_say(page, EH_LINE, "Agents: %s", eh_join(pool, agents, ", "));
    if (changes.count)
        eh_say(page, EH_LINE, "Also with: %s", eh_join(pool, changes, ", "));
    if (eh_count_at(check, "swaps"))
        eh_say(page, EH_LINE, "Swaps of two hidden cards: %s",
               eh_grouped(pool, eh_count_at(check, "swaps")));
}

void eh_report_check(eh_page *page, const json_t *check)
{
    const json_t *faults = json_object_get(check, "faults");
    const json_t *notes = json_object_get(check, "notes");
    uint64_t games = eh_count_at(check, "games");

    eh_say(page, EH_TITLE, "Check of %s: %s game%s, seed %s", eh_text_at(check, "title"),
           eh_grouped(&page->pool, games), games == 1 ? "" : "s", eh_text_at(check, "seed"));
    say_scope(page, check);
    for (size_t i = 0; i < json_array_size(faults); i++) {
        eh_say(page, EH_HEADING, "Fault: %s",
               heading_of(eh_text_at(json_array_get(faults, i), "kind")));
        say_finding(page, EH_LINE, json_array_get(faults, i));
    }
    if (json_array_size(notes))
        eh_say(page, EH_HEADING, "Notes");
    for (size_t i = 0; i < json_array_size(notes); i++)
        say_finding(page, EH_CONCLUSION, json_array_get(notes, i));
    eh_say(page, EH_PARAGRAPH, "%s",
           json_array_size(faults) ? "Mend that and check again: one fault can hide another."
                                   : "No fault was found in these games.");
}
