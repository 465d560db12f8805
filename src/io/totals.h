/* A job's exact totals as JSON; docs/formats.md describes the layout. */
#ifndef EH_IO_TOTALS_H
#define EH_IO_TOTALS_H

#include "engine/job.h"
#include "io/json.h"

json_t *eh_json_totals(const eh_job *job, const eh_totals *totals);

#endif
