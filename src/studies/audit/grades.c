#include "studies/audit/grades.h"

#include "core/words.h"
#include "studies/audit/finding.h"

#include <string.h>

typedef EH_LIST(const eh_topic *) topic_list;

static topic_list topics_of_game(const eh_audit *audit)
{
    const eh_cell *cell = audit->main->cell;
    const eh_game *game = cell->game;
    bool rivals = !eh_audit_one_side(audit, audit->players);
    const struct {
        const eh_topic *topic;
        bool applies;
    } all[] = {{&eh_sides_topic, game->side_count},
               {&eh_seats_topic, rivals},
               {&eh_roles_topic, game->role_count > (game->cooperative ? cell->players : 0)},
               {&eh_difficulty_topic, game->cooperative},
               {&eh_cards_topic, cell->deck.count},
               {&eh_skill_topic, true},
               {&eh_strategy_topic, eh_has_choices(audit->main)},
               {&eh_length_topic, true},
               {&eh_choices_topic, true},
               {&eh_leaders_topic, rivals}};
    topic_list topics = {0};

    for (int i = 0; i < EH_COUNT(all); i++)
        if (all[i].applies)
            EH_PUSH(audit->pool, topics, all[i].topic);
    return topics;
}

static const char *why_not(const eh_audit *audit, const eh_topic *topic)
{
    if (audit->study->interrupted)
        return "The audit was stopped too soon.";
    if (eh_trial_judged(audit->main) && !eh_trial_has_winners(audit->main))
        return "Too many games do not finish.";
    if (eh_trial_judged(audit->main) && topic == &eh_leaders_topic)
        return "The scores show no leader while the game lasts.";
    if (audit->strengths.count == 1 && topic == &eh_skill_topic)
        return "Only one kind of player took part.";
    if (audit->judge->random && topic == &eh_strategy_topic)
        return "Only random players took part.";
    return "It takes more games than this effort allows.";
}

/* Players who cannot be trusted may show a fault, but cannot clear a game of one. */
eh_scorecard eh_audit_scorecard(const eh_audit *audit)
{
    eh_scorecard found = eh_scorecard_of(audit->pool, audit->result);
    const eh_trust *trust = audit->result->trust;
    topic_list topics = topics_of_game(audit);
    eh_scorecard rows = {0};

    EH_EACH (row, found) {
        bool by_wins = strcmp(row->topic, eh_cards_topic.name) == 0 ||
                       strcmp(row->topic, eh_strategy_topic.name) == 0;

        if (by_wins && row->grade <= EH_GOOD && eh_foregone(audit))
            *row = (eh_topic_grade){row->topic, EH_NOT_JUDGED,
                                    "Nearly every game ends the same way, whatever is played."};
        if (row->grade == EH_GOOD && (!trust || trust->level == EH_TRUST_LOW)) {
            row->grade = EH_NOT_JUDGED;
            row->headline =
                eh_format(audit->pool, "%s These players are too weak to go by.", row->headline);
        }
    }
    EH_EACH (topic, topics)
        if (eh_find_exact(EH_NAMES(found.at, found.count), (*topic)->name, 0) < 0)
            EH_PUSH(audit->pool, found,
                    (eh_topic_grade){(*topic)->name, EH_NOT_JUDGED, why_not(audit, *topic)});
    for (eh_grade grade = EH_GRADES; grade--;)
        EH_EACH (row, found)
            if (row->grade == grade)
                EH_PUSH(audit->pool, rows, *row);
    return rows;
}

static const char *trial_words(const eh_audit *audit, const eh_trial *trial)
{
    if (trial->field)
        return eh_format(audit->pool, "%s against %s",
                         trial->field == trial->strength ? "a casual player"
                                                         : trial->strength->label,
                         trial->field->label);
    EH_EACH (table, audit->tables)
        if (*table == trial)
            return eh_format(audit->pool, "%s%s", trial->cell->players > 1 ? "a table of " : "",
                             eh_table_words(audit, trial));
    return trial->name;
}

eh_strings eh_audit_gaps(const eh_audit *audit)
{
    eh_pool *pool = audit->pool;
    eh_strings gaps = audit->gaps;
    eh_strings unplayed = {0};
    eh_strings endless = {0};

    EH_EACH (trial, audit->trials)
        if (!eh_trial_judged(*trial) && !(*trial)->cell->companion)
            EH_PUSH(pool, unplayed, trial_words(audit, *trial));
        else if (eh_trial_judged(*trial) && !eh_trial_has_winners(*trial))
            EH_PUSH(pool, endless, trial_words(audit, *trial));
    if (unplayed.count)
        EH_PUSH(
            pool, gaps,
            eh_format(pool, "%s: %s.%s",
                      audit->study->interrupted ? "Stopped too soon to judge"
                                                : "Left out at this effort",
                      eh_join(pool, unplayed, "; "),
                      audit->study->interrupted
                          ? ""
                          : " More fits with a higher --effort, or with one count of --players."));
    if (endless.count)
        EH_PUSH(pool, gaps,
                eh_format(pool, "Too many games are unfinished to judge who wins: %s.",
                          eh_join(pool, endless, "; ")));
    return gaps;
}
