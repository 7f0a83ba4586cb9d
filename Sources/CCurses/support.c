#define _GNU_SOURCE

#include "support.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

bool cellui_make_pipe(int pipe_ends[2]) {
    if (pipe(pipe_ends) != 0) return false;
    fcntl(pipe_ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(pipe_ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(pipe_ends[0], F_SETFL, O_NONBLOCK);
    return true;
}

bool cellui_start_thread_without_signals(pthread_t *thread, void *(*body)(void *)) {
    sigset_t all, mask;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &mask);
    bool has_started = pthread_create(thread, NULL, body, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    return has_started;
}
