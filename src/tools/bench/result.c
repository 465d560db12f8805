#include "tools/bench/result.h"

static const eh_schema row_schema = {EH_OBJECT(
    eh_bench_row, EH_FIELD(eh_bench_row, game), EH_FIELD(eh_bench_row, agents),
    EH_FIELD(eh_bench_row, kernel), EH_FIELD(eh_bench_row, games_per_second),
    EH_FIELD(eh_bench_row, times_plain), EH_FIELD_AS(eh_bench_row, signature, &eh_hash_schema),
    EH_FIELD_IF(eh_bench_row, simulations_per_second, EH_OPTIONAL),
    EH_FIELD_IF(eh_bench_row, training_games_per_second, EH_OPTIONAL))};

const eh_schema eh_bench_schema = {
    EH_OBJECT(eh_bench_result, EH_FIELD(eh_bench_result, version),
              EH_FIELD_AS(eh_bench_result, rows, EH_LIST_OF(&row_schema)),
              EH_FIELD_AS(eh_bench_result, signature, &eh_hash_schema))};
