#include "wasm/host.h"

#include "core/pool.h"

#include <stdlib.h>

atomic_bool wasm_stop;

void wasm_listen(bool idle)
{
    host_listen(idle);
    wasm_stop = host_stopped();
}

bool wasm_receive(int from, eh_text *message)
{
    int size = host_peek(from);

    if (size < 0)
        return false;

    char *bytes = eh_allocate((size_t)size + 1, 1);

    host_take(from, bytes);
    eh_text_put(message, bytes, (size_t)size);
    free(bytes);
    return true;
}

bool wasm_read_line(eh_text *line)
{
    eh_text_clear(line);
    while (!wasm_stop && !wasm_receive(WASM_PAGE, line))
        wasm_listen(true);
    return !wasm_stop;
}
