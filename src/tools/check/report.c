#include "tools/check/report.h"

#include "core/number.h"
#include "core/words.h"
#include "report/readings.h"

#include <inttypes.h>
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
                                              {"never_written", "it reads what is never written"},
                                              {"no_match", "a filter can never match"},
                                              {"error", "it stops with an error"}};

    for (int i = 0; i < EH_COUNT(headings); i++)
        if (strcmp(headings[i][0], kind) == 0)
            return headings[i][1];
    return "it breaks a promise of the interface";
}

/* The lines after the first are a traceback. */
static void say_finding(eh_page *page, eh_part_kind kind, const eh_check_finding *finding)
{
    eh_strings lines = eh_split(&page->pool, finding->text, '\n');

    for (int i = 0; i < lines.count; i++)
        eh_say(page, i ? EH_LINE : kind, "%s", lines.at[i]);
    if (finding->example)
        eh_say(page, EH_COMMAND, "%s", finding->example->replay);
}

static void say_scope(eh_page *page, const eh_check_result *check)
{
    eh_pool *pool = &page->pool;
    eh_strings changes = {0};
    eh_strings agents = {0};

    EH_EACH (setup, check->setups) {
        eh_strings lineup = setup->agents;

        if (strcmp(setup->name, "baseline") != 0)
            EH_PUSH(pool, changes, setup->name);
        EH_EACH (agent, lineup)
            if (eh_find(EH_NAMES(agents.at, agents.count), *agent) < 0)
                EH_PUSH(pool, agents, *agent);
    }
    eh_say(page, EH_LINE, "Agents: %s", eh_join(pool, agents, ", "));
    if (changes.count)
        eh_say(page, EH_LINE, "Also with: %s", eh_join(pool, changes, ", "));
    if (check->swaps)
        eh_say(page, EH_LINE, "Swaps of two hidden cards: %s", eh_grouped(pool, check->swaps));
}

void eh_report_check(eh_page *page, const eh_check_result *check)
{
    uint64_t games = check->games;

    eh_say(page, EH_TITLE, "Check of %s: %s game%s, seed %" PRIu64, check->title,
           eh_grouped(&page->pool, games), games == 1 ? "" : "s", check->seed);
    say_scope(page, check);
    eh_report_readings(page, check->sheets);
    for (int i = 0; i < check->faults.count; i++) {
        eh_say(page, EH_HEADING, "Fault: %s", heading_of(check->faults.at[i].kind));
        say_finding(page, EH_LINE, &check->faults.at[i]);
    }
    if (check->notes.count)
        eh_say(page, EH_HEADING, "Notes");
    for (int i = 0; i < check->notes.count; i++)
        say_finding(page, EH_CONCLUSION, &check->notes.at[i]);
    eh_say(page, EH_PARAGRAPH, "%s",
           check->faults.count ? "Mend that and check again: one fault can hide another."
                               : "No fault was found in these games.");
}
