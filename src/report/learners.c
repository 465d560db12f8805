/* What any report says of the learners in it. */
#include "core/words.h"
#include "report/report.h"
#include "result/file.h"

void eh_report_scope(eh_page *page, const json_t *result)
{
    const json_t *cells = json_object_get(result, "cells");
    const json_t *narrowest = NULL;

    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *own = json_object_get(json_array_get(cells, i), "training");

        if (own && (!narrowest || eh_count_at(own, "runs") < eh_count_at(narrowest, "runs")))
            narrowest = own;
    }
    if (!narrowest || eh_text_is(result, "study", "train"))
        return;

    eh_pool *pool = &page->pool;
    int runs = (int)eh_count_at(narrowest, "runs");
    const char *games = eh_counted(pool, eh_count_at(narrowest, "games"), "game");
    const char *practice =
        eh_count_at(narrowest, "adaptations")
            ? eh_format(pool,
                        " Under each set of rules it practised for %s more; the intervals allow "
                        "for the luck of that.",
                        eh_grouped(pool, eh_count_at(narrowest, "adapting_games")))
            : "";

    if (runs > 1)
        eh_say(page, EH_LINE,
               "The intervals hold across trainings: the learner had %d, of %s each.%s", runs,
               games, practice);
    else
        eh_say(page, EH_LINE,
               "The intervals hold for one model, trained on %s.%s Another training may play "
               "differently: learner:runs=5 allows for that.",
               games, practice);
    if (eh_text_is(result, "study", "cards") || eh_text_is(result, "study", "audit"))
        eh_say(page, EH_LINE,
               "Take care: a card that the learner never takes looks dead, though a strategy that "
               "it has missed may need it. Train for longer before you cut one.");
}

void eh_offer_learner(eh_page *page, const json_t *result)
{
    eh_study_number kind = eh_study_named(eh_text_at(result, "study"));
    eh_strings agents = eh_strings_at(&page->pool, eh_first_cell(result), "agents");

    if ((kind == EH_STUDY_COMPARE || kind == EH_STUDY_CARDS || kind == EH_STUDY_TUNE) &&
        !json_object_get(json_object_get(result, "plan"), "agents") && agents.count &&
        eh_same_name(agents.at[0], "blocker"))
        eh_say(page, EH_LINE, "%s", EH_LEARNER_OFFER);
}
