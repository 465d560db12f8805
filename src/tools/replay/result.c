#include "tools/replay/result.h"

static const eh_schema move_schema = {EH_OBJECT(
    eh_replayed_move, EH_FIELD(eh_replayed_move, turn), EH_FIELD(eh_replayed_move, seat),
    EH_FIELD_IF(eh_replayed_move, position, EH_OPTIONAL), EH_FIELD(eh_replayed_move, options),
    EH_FIELD(eh_replayed_move, action), EH_FIELD(eh_replayed_move, events))};

static const eh_schema figures_schema = {
    EH_MAP(&eh_figure_schema, eh_game_figure, offsetof(eh_game_figure, value), &eh_amount_schema)};

const eh_schema eh_replay_schema = {
    EH_OBJECT(eh_replay, EH_FIELD(eh_replay, game), EH_FIELD_AS(eh_replay, seed, &eh_digits_schema),
              EH_FIELD(eh_replay, index), EH_FIELD(eh_replay, seats), EH_FIELD(eh_replay, events),
              EH_FIELD_IF(eh_replay, roles, EH_OPTIONAL),
              EH_FIELD_AS(eh_replay, moves, EH_LIST_OF(&move_schema)),
              EH_FIELD_IF(eh_replay, position, EH_OPTIONAL),
              EH_OPTIONAL_AS(eh_replay, figures, &figures_schema))};
