/* A document as it would be read back from its text, without making that. */
#include "core/unicode.h"
#include "formats/schema.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool round_number(double *number)
{
    char digits[32];
    double exact = *number;

    if (isnan(exact) || (exact == floor(exact) && fabs(exact) < 1e15)) {
        *number = exact == 0 ? 0 : exact;
        return exact == 0 && signbit(exact);
    }
    (void)snprintf(digits, sizeof digits, "%.*g", EH_STORED_DIGITS, exact);
    *number = isfinite(exact) ? strtod(digits, NULL) : (double)NAN;
    return *number != exact;
}

static bool mend_text(eh_pool *pool, const char **text)
{
    eh_pool scratch = {0};
    char *printable = eh_copy(&scratch, *text ? *text : "");

    eh_make_printable(printable);

    bool changed = *text && strcmp(printable, *text) != 0;

    if (changed)
        *text = eh_copy(pool, printable);
    eh_pool_free(&scratch);
    return changed;
}

/* NOLINTBEGIN(misc-no-recursion): as deep as a schema, which is fixed */

/* Puts a copy in the place of the items, if any of them changes. */
static bool round_items(eh_pool *pool, const eh_schema *item, char **items, int count,
                        size_t stride, size_t offset)
{
    char *trial = eh_allocate(1, item->size);
    bool copied = false;

    for (size_t at = offset; at < (size_t)count * stride; at += stride) {
        if (!eh_round_as_stored(pool, item, memcpy(trial, *items + at, item->size)))
            continue;
        if (!copied)
            *items =
                memcpy(eh_pool_take(pool, (size_t)count, stride), *items, (size_t)count * stride);
        copied = true;
        memcpy(*items + at, trial, item->size);
    }
    free(trial);
    return copied;
}

bool eh_round_as_stored(eh_pool *pool, const eh_schema *schema, void *value)
{
    const eh_schema *item = schema->item;
    eh_any_list *list = value;
    eh_scalar *scalar = value;
    bool changed = false;

    if (schema == &eh_number_schema || schema == &eh_amount_schema)
        return round_number(value);
    if (schema == &eh_text_schema)
        return mend_text(pool, value);
    if (schema == &eh_scalar_schema)
        return scalar->kind == EH_TEXT_VALUE ? mend_text(pool, &scalar->text)
                                             : round_number(&scalar->number);
    if (schema->form == EH_FORM_POINTER)
        return round_items(pool, item, value, !eh_is_empty(schema, value), item->size, 0);
    if (schema->form == EH_FORM_LIST)
        return round_items(pool, item, &list->at, list->count, item->size, 0);
    if (schema->form == EH_FORM_MAP)
        return round_items(pool, item, &list->at, list->count, schema->stride, schema->offset);
    for (int i = 0; schema->fields && i < schema->count; i++)
        changed |= eh_round_as_stored(pool, schema->fields[i].schema,
                                      (char *)value + schema->fields[i].offset);
    return changed;
}

/* NOLINTEND(misc-no-recursion) */
