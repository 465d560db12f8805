/* Typed settings. One table of them gives parsing, validation and `describe` for a game's rules,
 * for the columns of its card table and for an agent's options. */
#ifndef EVENHAND_SETTING_H
#define EVENHAND_SETTING_H

#include <evenhand/random.h>
#include <stdbool.h>

typedef enum { EH_WHOLE, EH_REAL, EH_SWITCH, EH_CHOICE, EH_DICE, EH_WORDS } eh_type;

typedef struct eh_setting {
    const char *name;
    eh_type type;
    const char *usual; /* the default, as a user would type it; "" lets the value be empty */
    double min, max;   /* numbers: the range; dice: `max` bounds the highest roll */
    /* EH_CHOICE: "next|first|rotate". Other spellings follow a choice after '=': "up=+1=1". */
    const char *choices;
    const char *help;
} eh_setting;

typedef struct eh_value {
    const char *text; /* the standard spelling; "" if the value is empty */
    int whole;        /* EH_WHOLE; 0 or 1 for EH_SWITCH; the position of an EH_CHOICE */
    double real;      /* EH_REAL and EH_WHOLE */
    eh_dice dice;
} eh_value;

#endif
