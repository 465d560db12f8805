#ifndef EH_STUDIES_TOURNAMENT_REPORT_H
#define EH_STUDIES_TOURNAMENT_REPORT_H

#include "report/report.h"
#include "studies/tournament/result.h"

extern const eh_reporter eh_tournament_reporter;

#endif
