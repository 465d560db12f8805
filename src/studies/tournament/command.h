#ifndef EH_STUDIES_TOURNAMENT_COMMAND_H
#define EH_STUDIES_TOURNAMENT_COMMAND_H

#include "plan/plan.h"

typedef struct eh_tournament_options {
    const char *challenger, *challenger_place;
} eh_tournament_options;

extern const eh_command eh_tournament_command;

#endif
