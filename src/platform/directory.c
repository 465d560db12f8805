#include "platform/directory.h"

#include <fcntl.h>
#include <unistd.h>

int eh_directory_enter(const char *path)
{
    int here = open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (here < 0 || chdir(path) == 0)
        return here;
    close(here);
    return -1;
}

bool eh_directory_leave(int way_back)
{
    if (way_back < 0)
        return true;

    bool back = fchdir(way_back) == 0;

    close(way_back);
    return back;
}
