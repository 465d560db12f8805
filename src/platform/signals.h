/* What signals do to the command. A program that embeds Evenhand keeps its own ways. */
#ifndef EH_PLATFORM_SIGNALS_H
#define EH_PLATFORM_SIGNALS_H

#include <stdatomic.h>

/* Makes a file-size limit a failed write like any other, and has a closed pipe end the process
 * quietly, even if its parent ignores that. */
void eh_signals_start(void);

/* From now on Ctrl-C, SIGTERM and SIGHUP only set the flag that this returns. */
const atomic_bool *eh_catch_stops(void);

/* "stopped by" and the last of them that came, or NULL. */
const char *eh_stop_caught(void);

#endif
