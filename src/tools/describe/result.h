/* Games and agents as `list` and `describe` show them. */
#ifndef EH_TOOLS_DESCRIBE_RESULT_H
#define EH_TOOLS_DESCRIBE_RESULT_H

#include "result/result.h"

typedef struct eh_setting_listing {
    const char *name, *range, *help;
    eh_scalar usual;
    const eh_scalar *value; /* NULL but for a rule */
} eh_setting_listing;

typedef EH_LIST(eh_setting_listing) eh_setting_listings;

typedef struct eh_game_listing {
    const char *name, *title, *summary, *credit;
    int min_players, max_players, usual_players;
} eh_game_listing;

typedef struct eh_agent_listing {
    const char *name, *summary;
    eh_setting_listings options;
} eh_agent_listing;

typedef struct eh_genre_listing {
    const char *name, *title, *summary;
} eh_genre_listing;

typedef struct eh_listing {
    EH_LIST(eh_game_listing) games;
    EH_LIST(eh_agent_listing) agents;
    eh_setting_listings common_options;
    EH_LIST(eh_genre_listing) genres;
} eh_listing;

typedef struct eh_description {
    eh_game_listing game;
    eh_setting_listings rules, columns;
    eh_card_rows deck;
    eh_sheet_readings sheets;
    eh_strings roles;
    bool cooperative;
    eh_strings losses, sides;
    eh_legend figures;
    const char *agent; /* the game's own */
} eh_description;

extern const eh_schema eh_listing_schema, eh_description_schema;

#endif
