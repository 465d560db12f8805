/* Plug-ins that a test compiles into its scratch folder, each as NAME.so. */
#ifndef TESTS_SUPPORT_PLUGINS_H
#define TESTS_SUPPORT_PLUGINS_H

/* `source` may include the project's files. */
void build_plugin(const char *name, const char *source);

/* The example game, with `change` made to `game`, a copy of its table, or to the `plugin` that
 * names it. */
void build_changed_plugin(const char *name, const char *change);
/* The same, with `functions` for the change to use. */
void build_plugin_with(const char *name, const char *functions, const char *change);

#endif
