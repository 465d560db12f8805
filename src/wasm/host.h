/* The worker that runs us, which is src/web/engine/host.ts. Only the code that Engine.cmake lists
 * as waiting may be on the stack of a function that waits. */
#ifndef EH_WASM_HOST_H
#define EH_WASM_HOST_H

#include <evenhand/text.h>

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __wasm__
#define HOST(name) __attribute__((import_module("host"), import_name(#name))) host_##name
#else
#define HOST(name) host_##name
#endif

/* Besides the ranks, these can be written to and heard from. */
enum { WASM_PAGE = -1, WASM_GNUPLOT = -2 };

int HOST(rank)(void);
/* It falls to 1 when the others are dismissed. */
int HOST(ranks)(void);
bool HOST(stopped)(void);
void HOST(send)(int to, const char *bytes, size_t size);
/* The size of the next message, or -1 if none has come. */
int HOST(peek)(int from);
void HOST(take)(int from, char *bytes);
/* Waits while news comes in; with `idle`, until there is some. */
void HOST(listen)(bool idle);
void HOST(progress)(bool training, double played, double planned, double rate);
/* Whether eh_pages_take gives all that is asked; and ending the command, to start again so. */
bool HOST(roomy)(void);
void HOST(outgrow)(void);

/* Set, when we next listen, once the page has asked us to stop. */
extern atomic_bool wasm_stop;

void wasm_listen(bool idle);

/* Adds the next message to the text. False if none has come. */
bool wasm_receive(int from, eh_text *message);

/* Waits for what the designer types. False after a stop. */
bool wasm_read_line(eh_text *line);

#endif
