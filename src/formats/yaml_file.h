/* A YAML file as a tree of text. No scalar has a type: `no` and `1e6` are for the caller to read.
 */
#ifndef EH_FORMATS_YAML_FILE_H
#define EH_FORMATS_YAML_FILE_H

#include "core/pool.h"

/* An alias counts as all that it stands for, towards these and the size limit of 1 MiB. */
enum { EH_MAX_YAML_DEPTH = 16, EH_MAX_YAML_NODES = 50000 };

typedef enum { EH_NODE_EMPTY, EH_NODE_TEXT, EH_NODE_LIST, EH_NODE_MAPPING } eh_node_kind;

typedef struct eh_node {
    eh_node_kind kind;
    int line;         /* of its key, if it has one */
    const char *key;  /* within a mapping, where no two are the same; tidied */
    const char *text; /* tidied; "" but for EH_NODE_TEXT */
    EH_LIST(struct eh_node) items;
} eh_node;

/* Aliases and `<<` are resolved. An error starts with the path. */
bool eh_yaml_read(eh_pool *pool, const char *path, eh_node *root, eh_error *error);

#endif
