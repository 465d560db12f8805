/* Plays games with the story on, as `replay` does, and counts what `check` remarks on. */
#ifndef EH_TOOLS_CHECK_SURVEY_H
#define EH_TOOLS_CHECK_SURVEY_H

#include "script/lua/typos.h"

/* Start one with only the pool of its `misses`; it adds up over the cells of one game. */
typedef struct eh_habits {
    uint64_t choices;                    /* among two or more options */
    uint64_t shared_wins, other_endings; /* a tie of all players is neither */
    bool marks_turns, scores_in_play;
    bool used[EH_DECK_ROOM];
    bool read[EH_MAX_SCRIPT_SETTINGS + 1]; /* by rule, of a game in Lua */
    eh_misses misses;
} eh_habits;

typedef struct eh_survey {
    uint64_t games, moves, unfinished;
    uint64_t first_unfinished;
    int unfinished_turns;
    bool cut_short; /* the last game passed `longest` moves */
    eh_error error; /* of the last game */
} eh_survey;

typedef struct eh_allowance {
    uint64_t games;
    uint64_t moves;   /* no game starts after this many in all */
    uint64_t longest; /* moves of one game */
} eh_allowance;

eh_survey eh_survey_cell(const eh_cell *cell, uint64_t seed, eh_allowance allowed,
                         eh_habits *habits);

#endif
