/* Working in another directory for a while. All threads go along. */
#ifndef EH_PLATFORM_DIRECTORY_H
#define EH_PLATFORM_DIRECTORY_H

#include <stdbool.h>

/* Returns the way back, or -1 if it could not go. */
int eh_directory_enter(const char *path);
/* False if it could not return. Does nothing with -1. */
bool eh_directory_leave(int way_back);

#endif
