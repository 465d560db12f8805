#ifndef TESTS_SUPPORT_ZIPPED_H
#define TESTS_SUPPORT_ZIPPED_H

#include <stdbool.h>

/* `parts` has "NAME\nCONTENT" for each file of the archive, with a form feed between them. */
bool save_zipped(const char *path, const char *parts);

#endif
