#include "core/figure.h"

#include "core/words.h"

#include <string.h>

static const char *const stems[EH_FIGURE_KINDS] = {
    [EH_OTHER_FIGURE] = "",
    [EH_SEAT_SHARE] = "win_share.seat",
    [EH_AGENT_SHARE] = "win_share.agent",
    [EH_SEAT_SCORE] = "score.seat",
    [EH_AGENT_SCORE] = "score.agent",
    [EH_ROLE_SHARE] = "win_share.role.",
    [EH_GAMES_LOST] = "lost.",
    [EH_SIDE_WINS] = "won.",
    [EH_CARD_USES] = "uses.",
    [EH_CARD_VALUE] = "value.",
    [EH_CARD_POWER] = "power.",
    [EH_TOTAL_POWER] = "total_power.",
    [EH_CARD_WORTH] = "worth.",
    [EH_METRIC] = "metric.",
    [EH_FLOW] = "flow.",
    [EH_ELO] = "elo.",
    [EH_GAMES_WON] = "won",
    [EH_TURNS] = "turns",
    [EH_TIES] = "tie",
    [EH_UNFINISHED] = "unfinished",
};

eh_figure_id eh_figure_spelt(eh_pool *pool, eh_figure_id figure)
{
    const char *stem = stems[figure.kind];

    figure.name = figure.number    ? eh_format(pool, "%s%d", stem, figure.number)
                  : figure.subject ? eh_format(pool, "%s%s", stem, figure.subject)
                                   : stem;
    return figure;
}

eh_figure_id eh_figure_named(const char *name)
{
    for (eh_figure_kind kind = EH_SEAT_SHARE; kind < EH_FIGURE_KINDS; kind++) {
        if (!eh_starts_with(name, stems[kind]))
            continue;

        const char *rest = name + strlen(stems[kind]);

        if (kind < EH_ROLE_SHARE && rest[0] >= '1' && rest[0] <= '9' && !rest[1])
            return (eh_figure_id){name, kind, rest[0] - '0', NULL};
        if (kind >= EH_ROLE_SHARE && (kind < EH_GAMES_WON || !rest[0]))
            return (eh_figure_id){name, kind, 0, kind < EH_GAMES_WON ? rest : NULL};
    }
    return (eh_figure_id){name, EH_OTHER_FIGURE, 0, name};
}

bool eh_same_figure(eh_figure_id a, eh_figure_id b)
{
    return a.kind == b.kind && a.number == b.number &&
           (!a.subject || strcmp(a.subject, b.subject) == 0);
}

bool eh_is_win_share(eh_figure_id figure)
{
    return figure.kind == EH_SEAT_SHARE || figure.kind == EH_AGENT_SHARE ||
           figure.kind == EH_ROLE_SHARE;
}

bool eh_is_card_figure(eh_figure_id figure)
{
    return figure.kind >= EH_CARD_USES && figure.kind <= EH_CARD_WORTH;
}

bool eh_is_ending(eh_figure_id figure)
{
    return figure.kind == EH_GAMES_WON || figure.kind == EH_GAMES_LOST ||
           figure.kind == EH_SIDE_WINS;
}
