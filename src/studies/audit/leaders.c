/* Does an early leader run away with the game, and can the last player come back? */
#include "studies/audit/gauge.h"

static const eh_gauge runaway = {.check = "runaway",
                                 .figure = {.kind = EH_FLOW, .subject = "early_leader"},
                                 .title = "How the leader after a quarter of the game fares",
                                 .axis = "Win share (%)",
                                 .before = "whoever leads after a quarter of the game wins ",
                                 .fault = "an early lead decides the game",
                                 .after = "",
                                 .percent = true,
                                 .limits = {1, {0.75, 0.85, 0.95}},
                                 .needs_winners = true};

static const eh_gauge comeback = {.check = "comeback",
                                  .figure = {.kind = EH_FLOW, .subject = "comeback"},
                                  .title = "How the last player at half time fares",
                                  .axis = "Win share (%)",
                                  .before = "whoever is last at half time comes back to win ",
                                  .fault = "there is no way back",
                                  .after = "",
                                  .percent = true,
                                  .limits = {-1, {0.25, 0.1, 0.02}},
                                  .of_fair_share = true,
                                  .needs_winners = true};

static void conclude(eh_audit *audit, void *own)
{
    bool early = eh_gauge_read(audit, &runaway);
    bool late = eh_gauge_read(audit, &comeback);

    (void)own;
    if (!early && !late && eh_trial_has_winners(audit->main) &&
        !eh_audit_one_side(audit, audit->players))
        EH_PUSH(audit->pool, audit->gaps,
                "Runaway leaders and comebacks: the scores show no leader while the game lasts.");
}

const eh_topic eh_leaders_topic = {"leaders", .conclude = conclude};
