/* Numbers as people type them, and as we write them. Readers take tidied text. */
#ifndef EH_CORE_NUMBER_H
#define EH_CORE_NUMBER_H

#include "core/pool.h"

#include <evenhand/random.h>

__extension__ typedef __int128 eh_wide;

/* Reads 12, +12, 12.0, 12,0, 1,200, 1_200 and 1.2e3, exactly. 1.200 is refused as ambiguous. */
bool eh_read_whole(const char *text, eh_wide min, eh_wide max, eh_wide *number, eh_error *error);

/* The same, and also 250k, 1.5M, 2G (or 2B) and 1T. */
bool eh_read_count(const char *text, uint64_t min, uint64_t max, uint64_t *count, eh_error *error);

/* Reads 0.05, .05, 0,05, 5e-2 and 5%. */
bool eh_read_real(const char *text, double min, double max, double *number, eh_error *error);

/* Reads 2d6+3, D20 and 4. */
bool eh_read_dice(const char *text, int highest, eh_dice *dice, eh_error *error);

char *eh_dice_text(eh_pool *pool, eh_dice dice);

enum { EH_WIDE_DIGITS = 42 };

/* Writes the digits at the end of `buffer`, and returns where they start. */
char *eh_wide_text(eh_wide number, char buffer[static EH_WIDE_DIGITS]);

/* "1,000,000" */
char *eh_grouped(eh_pool *pool, eh_wide number);

#endif
