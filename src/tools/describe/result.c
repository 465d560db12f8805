#include "tools/describe/result.h"

static const eh_schema setting_schema = {
    EH_OBJECT(eh_setting_listing, EH_FIELD(eh_setting_listing, name),
              EH_FIELD_AT("default", eh_setting_listing, usual, &eh_scalar_schema, 0),
              EH_FIELD(eh_setting_listing, range), EH_FIELD(eh_setting_listing, help),
              EH_OPTIONAL_AS(eh_setting_listing, value, EH_POINTER_TO(&eh_scalar_schema)))};

static const eh_schema game_schema = {
    EH_OBJECT(eh_game_listing, EH_FIELD(eh_game_listing, name), EH_FIELD(eh_game_listing, title),
              EH_FIELD(eh_game_listing, summary), EH_FIELD(eh_game_listing, credit),
              EH_FIELD(eh_game_listing, min_players), EH_FIELD(eh_game_listing, max_players),
              EH_FIELD(eh_game_listing, usual_players))};

static const eh_schema agent_schema = {EH_OBJECT(
    eh_agent_listing, EH_FIELD(eh_agent_listing, name), EH_FIELD(eh_agent_listing, summary),
    EH_FIELD_AS(eh_agent_listing, options, EH_LIST_OF(&setting_schema)))};

static const eh_schema genre_schema = {EH_OBJECT(eh_genre_listing, EH_FIELD(eh_genre_listing, name),
                                                 EH_FIELD(eh_genre_listing, title),
                                                 EH_FIELD(eh_genre_listing, summary))};

const eh_schema eh_listing_schema = {
    EH_OBJECT(eh_listing, EH_FIELD_AS(eh_listing, games, EH_LIST_OF(&game_schema)),
              EH_FIELD_AS(eh_listing, agents, EH_LIST_OF(&agent_schema)),
              EH_FIELD_AS(eh_listing, common_options, EH_LIST_OF(&setting_schema)),
              EH_FIELD_AT("genres", eh_listing, genres, EH_LIST_OF(&genre_schema), EH_ADDED))};

const eh_schema eh_description_schema = {EH_OBJECT(
    eh_description, EH_SPLICE(eh_description, game, &game_schema),
    EH_FIELD_AS(eh_description, rules, EH_LIST_OF(&setting_schema)),
    EH_FIELD_AS(eh_description, columns, EH_LIST_OF(&setting_schema)),
    EH_FIELD_AS(eh_description, deck, &eh_deck_schema),
    EH_OPTIONAL_AS(eh_description, sheets, &eh_sheet_readings_schema),
    EH_FIELD(eh_description, roles), EH_FIELD(eh_description, cooperative),
    EH_FIELD(eh_description, losses), EH_FIELD_IF(eh_description, sides, EH_OPTIONAL),
    EH_FIELD_AS(eh_description, figures, EH_MAP_TO(eh_legend_entry, label, &eh_text_schema)),
    EH_FIELD(eh_description, agent))};
