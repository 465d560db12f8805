/* A document as JSON, one level at a time: the tree of a large one would take ten times the memory
 * of its text. */
#ifndef EH_FORMATS_PIECE_H
#define EH_FORMATS_PIECE_H

#include "formats/schema.h"

/* A value with its schema, or JSON that is already made. */
typedef struct eh_piece {
    const eh_schema *schema;
    const void *value;
    json_t *json;
    const char *key; /* in an object */
} eh_piece;

/* What an object or an array holds. */
typedef struct eh_level {
    EH_LIST(eh_piece) pieces;
    bool object, mapped;
    eh_pool pool;
} eh_level;

/* It has JSON if the schema is a leaf, which the caller releases. */
eh_piece eh_piece_of(const eh_schema *schema, const void *value);

json_type eh_piece_type(const eh_piece *piece);

static inline bool eh_holds_pieces(const eh_piece *piece)
{
    return !piece->json || json_is_object(piece->json) || json_is_array(piece->json);
}

eh_level eh_level_open(const eh_piece *piece);
void eh_level_close(eh_level *level);

#endif
