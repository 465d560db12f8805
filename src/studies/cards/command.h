#ifndef EH_STUDIES_CARDS_COMMAND_H
#define EH_STUDIES_CARDS_COMMAND_H

#include "plan/plan.h"

typedef struct eh_cards_options {
    eh_changes only;
    bool pairs, remove;
} eh_cards_options;

extern const eh_command eh_cards_command;

#endif
