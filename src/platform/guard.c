#include "platform/guard.h"

#include "core/pool.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_GUARDS = 4096 };

struct eh_guard {
    char *_Atomic start; /* NULL in a free slot */
    atomic_size_t size;
    eh_guard_call *call;
    void *data;
    bool *open; /* by page */
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static eh_guard guards[MOST_GUARDS];
static struct sigaction earlier;
static size_t page_size;

static bool let_go(eh_guard *guard, size_t offset, size_t size)
{
    for (size_t at = offset; at < offset + size; at += page_size) {
        if (!guard->open[at / page_size])
            guard->call(guard->data, at);
        guard->open[at / page_size] = true;
    }
    return mprotect(guard->start + offset, size, PROT_READ | PROT_WRITE) == 0;
}

static bool is_handled(uintptr_t address)
{
    for (eh_guard *guard = guards; guard < guards + MOST_GUARDS; guard++) {
        uintptr_t start = (uintptr_t)guard->start;
        size_t offset = (address - start) / page_size * page_size;

        /* A process may have only so many stretches of memory, and a whole block is one. */
        if (start && offset < guard->size)
            return !guard->open[offset / page_size] &&
                   (let_go(guard, offset, page_size) || let_go(guard, 0, guard->size));
    }
    return false;
}

static void on_fault(int number, siginfo_t *info, void *context)
{
    int saved = errno;

    if (info->si_code == SEGV_ACCERR && is_handled((uintptr_t)info->si_addr)) {
        errno = saved;
    } else if (earlier.sa_flags & SA_SIGINFO) {
        earlier.sa_sigaction(number, info, context);
    } else {
        sigaction(number, &earlier, NULL);
        raise(number);
    }
}

/* A program that embeds Evenhand may have set a handler of its own since the last time. */
static void set_handler(void)
{
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    struct sigaction now;

    sigaction(SIGSEGV, NULL, &now);
    if (now.sa_flags & SA_SIGINFO && now.sa_sigaction == on_fault)
        return;
    if (!page_size)
        page_size = eh_guard_page_size();
    earlier = now;
    sigfillset(&action.sa_mask);
    sigaction(SIGSEGV, &action, NULL);
}

size_t eh_guard_page_size(void)
{
    sigset_t blocked;

    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    return sigismember(&blocked, SIGSEGV) ? 0 : (size_t)sysconf(_SC_PAGESIZE);
}

eh_guard *eh_guard_new(void *block, size_t size, eh_guard_call *call, void *data)
{
    bool *open = eh_allocate(size / (size_t)sysconf(_SC_PAGESIZE), sizeof *open);
    eh_guard *guard = guards;

    pthread_mutex_lock(&lock);
    set_handler();
    while (guard < guards + MOST_GUARDS && guard->start)
        guard++;
    if (guard < guards + MOST_GUARDS && mprotect(block, size, PROT_READ) == 0) {
        guard->size = size;
        guard->call = call;
        guard->data = data;
        guard->open = open;
        guard->start = block;
    } else {
        free(open);
        guard = NULL;
    }
    pthread_mutex_unlock(&lock);
    return guard;
}

void eh_guard_free(eh_guard *guard)
{
    if (!guard)
        return;
    free(guard->open);
    guard->start = NULL;
}
