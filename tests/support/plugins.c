#include "support/plugins.h"

#include "core/words.h"
#include "support/command.h"

void build_plugin(const char *name, const char *source)
{
    const char *root = eh_shell_word(test_pool, SOURCE_DIR);

    save("plugin.c", source);

    outcome built = shell("%s -shared -fPIC -I%s -I%s/src -I%s/src/include plugin.c -o %s.so",
                          eh_shell_word(test_pool, C_COMPILER), root, root, root, name);

    if (built.status != 0)
        fail_msg("%s", built.err);
}

void build_plugin_with(const char *name, const char *functions, const char *change)
{
    build_plugin(
        name,
        eh_format(test_pool,
                  "#include <evenhand/plugin.h>\n"
                  "#undef EH_PLUGIN_GAME\n"
                  "#define EH_PLUGIN_GAME(game)\n"
                  "#include \"examples/c/twentyone.c\"\n"
                  "eh_game game;\n"
                  "eh_plugin plugin __asm__(\"eh_this_plugin\") = {1, sizeof game, 0, &game};\n"
                  "%s\n"
                  "__attribute__((constructor)) void change(void) { game = twentyone; %s; }\n",
                  functions, change));
}

void build_changed_plugin(const char *name, const char *change)
{
    build_plugin_with(name, "", change);
}
