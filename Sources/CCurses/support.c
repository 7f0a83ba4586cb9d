#define _GNU_SOURCE

#include "support.h"

#include <fcntl.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

bool cellui_make_pipe(int pipe_ends[2]) {
    if (pipe(pipe_ends) != 0) return false;
    fcntl(pipe_ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(pipe_ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(pipe_ends[0], F_SETFL, O_NONBLOCK);
    return true;
}

bool cellui_start_thread_without_signals(pthread_t *thread, void *(*body)(void *), void *argument) {
    sigset_t all, mask;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &mask);
    bool has_started = pthread_create(thread, NULL, body, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    return has_started;
}

int64_t cellui_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
