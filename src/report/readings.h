/* How the sheets were read. */
#ifndef EH_REPORT_READINGS_H
#define EH_REPORT_READINGS_H

#include "formats/reading.h"
#include "page/page.h"

/* Each column of each sheet, and then the doubts. */
void eh_report_readings(eh_page *page, eh_sheet_readings readings);

void eh_report_doubts(eh_page *page, eh_doubts doubts);

#endif
