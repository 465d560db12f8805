/* Do the players have anything to decide, and are they left waiting? */
#include "engine/watch.h"
#include "studies/audit/gauge.h"

static const eh_gauge idle = {.check = "idle-turns",
                              .figure = {.kind = EH_FLOW, .subject = "idle_turns"},
                              .title = "Turns without a real choice",
                              .axis = "Turns (%)",
                              .before = "",
                              .after = " of the turns offer no real choice",
                              .percent = true,
                              .limits = {1, {0.25, 0.5, 0.75}},
                              .per_turn = true};

static const eh_gauge sat_out = {.check = "sat-out",
                                 .figure = {.kind = EH_FLOW, .subject = "sat_out"},
                                 .title = "Turns sat out",
                                 .axis = "Turns sat out for each turn played",
                                 .before = "",
                                 .after = " turns are sat out for each turn played",
                                 .limits = {1, {0.1, 0.33, 1}},
                                 .per_turn = true,
                                 .silent_at_zero = true};

static void add_choices(eh_audit *audit, eh_finding *finding)
{
    const eh_trial *table = finding->trial;
    int flow = table->cell->figures.flow;
    eh_estimate options = eh_trial_figure(table, flow + EH_FLOW_OPTIONS);

    if (finding->effect.mean == 0)
        finding->headline = eh_headline_at(audit, table, "every turn offers a real choice");
    if (options.n >= EH_FEWEST_GAMES)
        finding->text = eh_format(
            audit->pool, "%s With %s players, a game has %s real choices, each among %s options.",
            finding->text, table->strength->label,
            eh_effect_words(audit->pool, eh_trial_figure(table, flow + EH_FLOW_CHOICES), 0),
            eh_effect_words(audit->pool, options, 0));
}

static void conclude(eh_audit *audit, void *own)
{
    eh_finding *finding = eh_gauge_read(audit, &idle);

    (void)own;
    if (finding)
        add_choices(audit, finding);
    eh_gauge_read(audit, &sat_out);
}

const eh_topic eh_choices_topic = {"choices", .conclude = conclude};
