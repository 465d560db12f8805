/* Running other programs, with no shell. */
#ifndef EH_PLATFORM_PROCESS_H
#define EH_PLATFORM_PROCESS_H

#include "core/pool.h"

#include <stdbool.h>
#include <stdio.h>

typedef struct eh_process {
    FILE *output, *complaints;
    int id;
    int cause; /* the errno, if it could not be started */
} eh_process;

/* The whole path of a program on the PATH, or NULL. */
char *eh_find_program(eh_pool *pool, const char *name);

/* `arguments` start with the program's whole path, and end with NULL. It works in `folder`, with
 * `variable` ("NAME=VALUE") added to our environment, and is killed after so many seconds. Finish
 * it even if it could not be started. */
eh_process eh_process_start(char *const *arguments, char *variable, const char *folder,
                            unsigned seconds);

/* Waits for it, and adds what it wrote to the texts; why it could not be started is a complaint.
 * True if it exited with 0. */
bool eh_process_finish(eh_process *process, eh_text *output, eh_text *complaints);

#endif
