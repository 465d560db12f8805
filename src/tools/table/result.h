/* What the page is told after each step of a game. src/web/play/step.ts has the same types, and
 * nothing else reads them, so they may change with any release. Seats count from 1; 0 is nobody. */
#ifndef EH_TOOLS_TABLE_RESULT_H
#define EH_TOOLS_TABLE_RESULT_H

#include "core/scene.h"
#include "result/setup.h"

typedef struct eh_seat_listing {
    const char *name; /* as the game's own words have it */
    const char *agent;
    const char *role; /* may be NULL */
    bool person;
} eh_seat_listing;

typedef struct eh_opening {
    const char *title;
    const char *score_label, *rule_book; /* each may be NULL */
    uint64_t seed, index;
    bool hides; /* anything from anybody */
    EH_LIST(eh_seat_listing) seats;
    eh_card_rows deck;
    eh_strings events;
} eh_opening;

typedef struct eh_log_entry {
    int turn;
    int seat;           /* 0 for a move that is kept secret */
    const char *action; /* then NULL */
    eh_strings events;
} eh_log_entry;

typedef struct eh_seat_ending {
    bool won;
    double score;
} eh_seat_ending;

typedef struct eh_finish {
    const char *words;
    EH_LIST(eh_seat_ending) seats;
} eh_finish;

typedef struct eh_table_step {
    const eh_opening *opening; /* only in the first */
    /* The log has an entry for each move. So many of the earlier ones stand, and these follow. */
    int kept;
    EH_LIST(eh_log_entry) log;

    int moves; /* that led to the scene */
    int turn, mover;
    int viewer;            /* 0 sees everything */
    const eh_scene *scene; /* may be NULL after an error */
    int pick;              /* unless 0: the option, from 1, that is hinted at or is played next */
    int choices;           /* that can be taken back */
    bool busy;             /* another step follows unasked */
    const eh_finish *ending;
    const char *error;
} eh_table_step;

extern const eh_schema eh_scene_schema, eh_table_step_schema;

#endif
