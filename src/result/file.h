/* Result documents that were stored earlier. */
#ifndef EH_RESULT_FILE_H
#define EH_RESULT_FILE_H

#include "formats/json.h"

enum { EH_RESULT_FORMAT = 1, EH_MOST_RESULT_MEGABYTES = 1024 };

/* The one list of studies. Each has a row in study/study.c and in report/report.c. */
typedef enum {
    EH_STUDY_RUN,
    EH_STUDY_COMPARE,
    EH_STUDY_TOURNAMENT,
    EH_STUDY_CARDS,
    EH_STUDY_TUNE,
    EH_STUDY_AUDIT,
    EH_STUDY_TRAIN,
    EH_STUDIES
} eh_study_number;

extern const char *const eh_study_names[EH_STUDIES];

/* The name must be spelt exactly. EH_STUDIES if this version knows no such study. */
eh_study_number eh_study_named(const char *name);

/* Reads a file, or the result.json in a folder. The caller releases the document, which has a
 * "study" and at least one cell, and lacks nothing that a verdict rests on. NULL on an error. */
json_t *eh_result_read(const char *path, eh_error *error);

#endif
