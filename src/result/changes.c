#include "result/changes.h"

/* A column that was whole in one version may be real in another. */
static bool same_value(json_t *a, json_t *b)
{
    return json_is_number(a) && json_is_number(b) ? json_number_value(a) == json_number_value(b)
                                                  : a == b || json_equal(a, b);
}

static void note(json_t *changes, const char *key, json_t *before, json_t *after)
{
    if (!same_value(before, after))
        eh_append(changes,
                  json_pack("{so sO? sO?}", "key", eh_json_text(key), "old", before, "new", after));
}

static void note_members(eh_pool *pool, json_t *changes, const char *prefix, json_t *before,
                         json_t *after)
{
    const char *key = NULL;
    json_t *value = NULL;

    json_object_foreach (after, key, value)
        note(changes, eh_format(pool, "%s%s", prefix, key), json_object_get(before, key), value);
    json_object_foreach (before, key, value)
        if (!json_object_get(after, key))
            note(changes, eh_format(pool, "%s%s", prefix, key), value, NULL);
}

static json_t *row_of(const json_t *cell, const char *card)
{
    size_t index = 0;
    json_t *row = NULL;

    json_array_foreach (json_object_get(cell, "deck"), index, row)
        if (eh_text_is(row, "card", card))
            return row;
    return NULL;
}

json_t *eh_changes_between(eh_pool *pool, json_t *before, json_t *after)
{
    static const char *const table[] = {"players", "agents", "seats", "roles"};
    json_t *changes = json_array();
    size_t index = 0;
    json_t *row = NULL;

    for (int i = 0; i < EH_COUNT(table); i++)
        note(changes, table[i], json_object_get(before, table[i]),
             json_object_get(after, table[i]));
    note_members(pool, changes, "", json_object_get(before, "rules"),
                 json_object_get(after, "rules"));
    json_array_foreach (json_object_get(after, "deck"), index, row) {
        const char *card = eh_text_at(row, "card");
        json_t *earlier = row_of(before, card);

        if (earlier)
            note_members(pool, changes, eh_format(pool, "card.%s.", card), earlier, row);
        else
            note(changes, eh_format(pool, "card.%s", card), NULL, row);
    }
    json_array_foreach (json_object_get(before, "deck"), index, row)
        if (!row_of(after, eh_text_at(row, "card")))
            note(changes, eh_format(pool, "card.%s", eh_text_at(row, "card")), row, NULL);
    return changes;
}
