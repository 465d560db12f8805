/* Reading and describing typed settings. */
#ifndef EH_CORE_SETTING_H
#define EH_CORE_SETTING_H

#include "core/pool.h"

#include <evenhand/setting.h>

/* An error starts with the setting's name. */
bool eh_setting_read(eh_pool *pool, const eh_setting *setting, const char *text, eh_value *value,
                     eh_error *error);

/* The default of each; NULL if one of them does not read. */
eh_value *eh_setting_defaults(eh_pool *pool, const eh_setting *settings, int count,
                              eh_error *error);

/* "2 to 8", "true or false" */
const char *eh_setting_range(eh_pool *pool, const eh_setting *setting);

/* The standard spelling of each choice. */
eh_strings eh_setting_choices(eh_pool *pool, const eh_setting *setting);

#endif
