/* Messages between ranks. Every wait sleeps, where MPI's own would keep a core from playing. One
 * thread at a time may use it. */
#ifndef EH_MPI_POST_H
#define EH_MPI_POST_H

#include <evenhand/text.h>

#include <stdbool.h>
#include <stdint.h>

/* Starts to send the text, and takes it over. It never waits for the other rank. */
void post_send(int rank, eh_text *text);

/* The next message, if it is here in full. The caller frees it. */
bool post_receive(int *rank, eh_text *text);

/* Whether a message has yet to leave. */
bool post_sending(void);

/* Waits until all have left. */
void post_flush(void);

/* Sleeps, and longer each time. Start `naps` at 0. */
void post_nap(int *naps);

/* Every rank must call each of these together. */
void post_broadcast(int root, void *bytes, size_t size);
void post_broadcast_text(int root, eh_text *text);
int post_least(int value);
/* Rank 0 gets each rank's value; the others may pass NULL. */
void post_gather(int value, int *values);

#endif
