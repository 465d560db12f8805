#ifndef EH_TOOLS_BENCH_RESULT_H
#define EH_TOOLS_BENCH_RESULT_H

#include "formats/schema.h"

typedef struct eh_bench_row {
    const char *game, *agents, *kernel;
    double games_per_second, times_plain;
    uint64_t signature;
    double simulations_per_second;    /* 0 unless all agents search */
    double training_games_per_second; /* 0 but in the first row of a learner */
} eh_bench_row;

typedef struct eh_bench_result {
    const char *version;
    EH_LIST(eh_bench_row) rows;
    uint64_t signature;
} eh_bench_result;

extern const eh_schema eh_bench_schema;

#endif
