#ifndef EH_STUDIES_AUDIT_REPORT_H
#define EH_STUDIES_AUDIT_REPORT_H

#include "report/report.h"
#include "studies/audit/result.h"

extern const eh_reporter eh_audit_reporter;

#endif
