/* What `check` has found; docs/checking.md gives the meaning of each member. */
#ifndef EH_TOOLS_CHECK_RESULT_H
#define EH_TOOLS_CHECK_RESULT_H

#include "formats/reading.h"
#include "formats/schema.h"

typedef struct eh_check_example {
    uint64_t index;
    const char *replay;
} eh_check_example;

typedef struct eh_check_finding {
    const char *kind, *text;
    const eh_check_example *example; /* NULL unless one game shows it */
} eh_check_finding;

typedef EH_LIST(eh_check_finding) eh_check_findings;

typedef struct eh_checked_setup {
    const char *name;
    eh_strings agents;
    uint64_t games;
    bool sound;
} eh_checked_setup;

typedef struct eh_check_result {
    const char *game, *title;
    uint64_t seed;
    bool sound;
    uint64_t games;
    int swaps;
    EH_LIST(eh_checked_setup) setups;
    eh_check_findings faults, notes;
    eh_sheet_readings sheets;
} eh_check_result;

extern const eh_schema eh_check_schema;

#endif
