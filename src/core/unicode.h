/* UTF-8, without the C locale. */
#ifndef EH_CORE_UNICODE_H
#define EH_CORE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { EH_NOT_UTF8 = -1 };

/* Reads one character of a NUL-terminated string and steps over it; a stray byte is EH_NOT_UTF8. */
int32_t eh_next_character(const char **string);

bool eh_is_utf8(const char *string);

/* Spaces of every width, and the invisible marks that come along with pasted text. */
bool eh_is_space(int32_t character);

/* The columns that a terminal gives it. */
int eh_character_width(int32_t character);
int eh_width(const char *string);

/* Turns stray bytes, and control characters other than tab and newline, into '?'. */
void eh_make_printable(char *string);

#endif
