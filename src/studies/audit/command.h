#ifndef EH_STUDIES_AUDIT_COMMAND_H
#define EH_STUDIES_AUDIT_COMMAND_H

#include "plan/plan.h"
#include "studies/audit/result.h"

typedef struct eh_audit_options {
    eh_effort effort;
} eh_audit_options;

extern const eh_command eh_audit_command;

#endif
