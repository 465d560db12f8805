/* From a cell as the user wrote it to one that is checked and ready to play. */
#ifndef EH_CATALOG_RECIPE_H
#define EH_CATALOG_RECIPE_H

#include "engine/cell.h"
#include "learn/training.h"

/* A place is what an error starts with: "--set", "study.yaml:7", or "". */
typedef struct eh_change {
    const char *key; /* a rule, "players" or "card.NAME.COLUMN" */
    const char *value;
    const char *place;
} eh_change;

typedef EH_LIST(eh_change) eh_changes;

typedef struct eh_recipe {
    const char *name;
    const char *game; /* as the user named it */
    const eh_game_package *package;
    const eh_deck *deck;   /* NULL: the game's own */
    const char *deck_path; /* where `deck` came from, for the cell's flags; may be NULL */
    eh_changes changes;    /* a later one overrides an earlier one */
    eh_strings agents;     /* at least one; a single one fills every seat */
    const char *agents_place;
    const eh_agent *guest; /* may be NULL: an agent that only this caller has */
    const char
        *roles; /* "A,B", one for each entry of the line-up; NULL or "rotate" to rotate them */
    const char *roles_place;
    bool fixed_seats;
    eh_stream_split split;
    bool watched, followed;
    /* Figures that somebody will ask for. The cell gains those that cost extra (power.CARD,
     * total_power.CARD and flow.NAME), and any other name is ignored. */
    eh_strings wanted;

    /* For learners; see learners.h. */
    eh_trainings *trainings;  /* NULL: the cell shares none with others */
    struct eh_origin *origin; /* NULL: they train under the cell's own rules */
    int adaptations;
    bool afresh;   /* as if each had fresh=true */
    bool observed; /* one will look on, though none plays */
} eh_recipe;

/* The cell lives in the pool. */
eh_cell *eh_cell_make(eh_pool *pool, const eh_recipe *recipe, eh_error *error);

/* The options that every agent takes. */
enum { EH_OPTION_NOISE, EH_OPTION_DUD, EH_COMMON_OPTIONS };
extern const eh_setting eh_common_options[EH_COMMON_OPTIONS];

/* Reads "NAME[:option=value...]". `guest` may be NULL. */
bool eh_player_read(eh_pool *pool, const char *text, const eh_agent *guest, const eh_deck *deck,
                    eh_player *player, eh_error *error);

#endif
