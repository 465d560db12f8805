/* The players, rules and cards of a cell as documents hold them, and what differs between two. */
#ifndef EH_RESULT_SETUP_H
#define EH_RESULT_SETUP_H

#include "engine/cell.h"
#include "formats/schema.h"

typedef struct eh_entry {
    const char *key;
    eh_scalar value;
} eh_entry;

typedef EH_LIST(eh_entry) eh_entries;

typedef struct eh_card_row {
    const char *card;
    eh_entries cells;
} eh_card_row;

typedef EH_LIST(eh_card_row) eh_card_rows;

typedef enum { EH_SEATS_ROTATE, EH_SEATS_FIXED } eh_seats;

extern const char *const eh_seats_names[2];

/* A file of a game, by its name in the game's folder. The first is the script or plug-in. */
typedef struct eh_file_version {
    const char *name;
    uint64_t fingerprint;
} eh_file_version;

typedef EH_LIST(eh_file_version) eh_file_versions;

extern const eh_schema eh_file_versions_schema;

eh_file_versions eh_files_of(eh_pool *pool, const eh_game_package *package);

/* Whether file `index` of `now` was otherwise before. It is not known if `before` has no files. */
bool eh_file_changed(eh_file_versions before, eh_file_versions now, int index);

#define EH_ROLES_ROTATE "rotate"

typedef struct eh_cell_setup {
    int players;
    eh_strings agents;
    eh_seats seats;
    const char *roles; /* NULL in a game without any; EH_ROLES_ROTATE, or as --roles takes them */
    eh_entries rules;
    eh_card_rows deck;
} eh_cell_setup;

extern const eh_schema eh_entries_schema, eh_deck_schema;

eh_scalar eh_text_scalar(const char *text);

/* A value of its setting's type or, where `setting` is NULL, its text. */
eh_scalar eh_scalar_of(const eh_setting *setting, const eh_value *value);
eh_entries eh_entries_of(eh_pool *pool, const eh_setting *settings, const eh_value *values,
                         int count, bool typed);
eh_card_rows eh_rows_of(eh_pool *pool, const eh_deck *deck, bool typed);
/* The same without added columns at their defaults; see core/added.h. */
eh_card_rows eh_rows_in_use(eh_pool *pool, const eh_game *game, const eh_deck *deck, bool typed);
/* Copies rows to the pool, but for those that `like` has in the same place. */
eh_card_rows eh_rows_keep(eh_pool *pool, eh_card_rows rows, eh_card_rows like);

/* NULL if there is no such key. */
const eh_scalar *eh_entry_at(eh_entries entries, const char *key);

/* Adds it, or replaces the value of its key. */
void eh_entry_set(eh_pool *pool, eh_entries *entries, eh_entry entry);

/* One side of a difference. Only one member is set, and none where that side lacks the thing. */
typedef struct eh_setup_value {
    eh_scalar single;
    eh_strings agents;
    const eh_card_row *row;
} eh_setup_value;

typedef struct eh_difference {
    const char *key; /* as for --set; a whole row is "card.NAME" */
    enum { EH_IN_PLAYERS, EH_IN_LINEUP, EH_IN_SEATS, EH_IN_RULE, EH_IN_CARD, EH_IN_FILE } part;
    eh_setup_value old, new;
    bool one_sided; /* the other side has no such rule or column */
} eh_difference;

typedef EH_LIST(eh_difference) eh_differences;

extern const eh_schema eh_difference_schema;

eh_differences eh_differences_between(eh_pool *pool, const eh_cell_setup *old,
                                      const eh_cell_setup *new);

bool eh_same_entries(eh_entries a, eh_entries b);
bool eh_same_rows(const eh_card_row *a, const eh_card_row *b);
bool eh_same_setup_value(eh_setup_value a, eh_setup_value b);

#endif
