/* What an audit says of itself: a grade for each topic, and what it could not check. */
#ifndef EH_STUDIES_AUDIT_GRADES_H
#define EH_STUDIES_AUDIT_GRADES_H

#include "studies/audit/audit.h"

/* Once the result has its findings. */
eh_scorecard eh_audit_scorecard(const eh_audit *audit);

eh_strings eh_audit_gaps(const eh_audit *audit);

#endif
