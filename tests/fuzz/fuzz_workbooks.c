/* A workbook, as a game's cards and as a table. Changing a zip's bytes seldom gets past its
 * checksums, so any other input is zipped first: "NAME\nXML" for each part, parted by form feeds.
 */
#include "fuzz/fuzz.h"
#include "script/lua/script.h"
#include "support/zipped.h"

#include <string.h>

void fuzz_one(fuzz_input input)
{
    static const char *const games[] = {
        "game { cards = 'book.xlsx' } function play() end",
        "game { tables = { t = { 'book.xlsx', tab = 'Goals' } } } function play() end"};
    const char *path = fuzz_save("book.xlsx", input.text, input.size);

    if (strncmp(input.text, "PK", 2) != 0 && !save_zipped(path, input.text))
        return;
    for (int i = 0; i < EH_COUNT(games); i++) {
        eh_error error = {0};

        if (!eh_script_from(input.pool, "game.lua", games[i], &error))
            require_refusal(&error, "");
    }
}
