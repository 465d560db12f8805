/* There are no signals, so the page's Lua counts down wherever it would notice one. */
#ifndef EH_WASM_TICKS_H
#define EH_WASM_TICKS_H

extern int eh_ticks_left;
void eh_ticks_over(void);

#define EH_TICK() (__builtin_expect(--eh_ticks_left < 0, 0) ? eh_ticks_over() : (void)0)

#endif
