#include "last_task.h"
#include "support.h"

#include <poll.h>
#include <unistd.h>

static void (*last_task)(void);
static int start_pipe[2], done_pipe[2];

/// The process that has the thread. A forked child does not.
static pid_t owner;

static void *wait_and_run(void *unused) {
    while (poll(&(struct pollfd){.fd = start_pipe[0], .events = POLLIN}, 1, -1) < 1) {}
    char byte;
    if (read(start_pipe[0], &byte, 1) != 1) return NULL;
    last_task();
    (void)!write(done_pipe[1], &byte, 1);
    return NULL;
}

void cellui_last_task_set(void (*task)(void)) {
    pthread_t thread;
    last_task = task;
    if (!cellui_make_pipe(start_pipe) || !cellui_make_pipe(done_pipe)) return;
    if (cellui_start_thread_without_signals(&thread, wait_and_run, NULL)) owner = getpid();
}

void cellui_last_task_run(void) {
    if (owner != getpid() || write(start_pipe[1], "", 1) != 1) return;
    // The interrupted thread may hold a lock that the task needs, so the wait has a limit.
    const int64_t deadline = cellui_now() + 1000;
    for (int64_t left = 1000; left > 0; left = deadline - cellui_now()) {
        if (poll(&(struct pollfd){.fd = done_pipe[0], .events = POLLIN}, 1, (int)left) >= 0) return;
    }
}
