/* From a cell as the user wrote it to one that is checked and ready to play. */
#ifndef EH_CATALOG_RECIPE_H
#define EH_CATALOG_RECIPE_H

#include "engine/cell.h"
#include "learn/training.h"

/* A place is what an error starts with: "--set", "study.yaml:7", or "". */
typedef struct eh_change {
    const char *key; /* a rule, "players", "card.NAME.COLUMN" or "agentN.OPTION" */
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
    bool counts_choices; /* what is offered and taken; see engine/counters.h */
    /* NULL, or the repertoire of a cell with the same cards and much the same rules, which spares a
     * restricted or counting cell a survey of its own. */
    const struct eh_repertoire *repertoire;
    /* NULL, or a cell that lasts as long. Of its deck and its figures' names, this one shares
     * whatever is the same, which in a study of many cells is most of their memory. */
    const eh_cell *like;
    /* Figures that somebody will ask for. The cell gains those that cost extra (power.CARD,
     * total_power.CARD, worth.CARD and flow.NAME), and any other name is ignored. */
    eh_strings wanted;

    /* For learners; see learners.h. */
    eh_trainings *trainings;  /* NULL: the cell shares none with others */
    struct eh_origin *origin; /* NULL: they train under the cell's own rules */
    int adaptations;          /* of each model, with an origin or a restricted learner; 0 means 1 */
    uint64_t adapting_games;  /* of each adaptation, for each side; 0: by the training's length */
    /* NULL, or the eh_learner_of a player of another cell. Every learner then starts from its
     * models in place of a training, and they first play each other for one adaptation. */
    const eh_learner *adopted;
    bool afresh;   /* as if each had fresh=true */
    bool observed; /* one will look on, though none plays */
} eh_recipe;

/* The cell lives in the pool. */
eh_cell *eh_cell_make(eh_pool *pool, const eh_recipe *recipe, eh_error *error);

/* The options that every agent takes. Its own of the same name wins. */
enum {
    EH_OPTION_NOISE,
    EH_OPTION_DUD,
    EH_OPTION_OPENING,
    EH_OPTION_NEVER,
    EH_OPTION_ALWAYS,
    EH_COMMON_OPTIONS
};
extern const eh_setting eh_common_options[EH_COMMON_OPTIONS];

/* Reads "NAME[:option=value...]". `guest` may be NULL. */
bool eh_player_read(eh_pool *pool, const char *text, const eh_agent *guest, const eh_deck *deck,
                    eh_player *player, eh_error *error);

#endif
