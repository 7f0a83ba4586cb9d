#define _GNU_SOURCE

#include "job_control.h"
#include "device.h"
#include "support.h"
#include "tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static sigset_t set_of(int number) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, number);
    return set;
}

void cellui_job_stop(void) {
    struct sigaction original;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_IGN}, &original);
    // Ignored, it means that the shell has no job control here and could not continue us.
    if (original.sa_handler == SIG_IGN) return;
    // The shell only takes over once the whole job has stopped, pipeline and wrapper script too. Our own stop
    // is sent to this thread, so that it has happened when the call returns.
    kill(0, SIGTSTP);
    signal(SIGTSTP, SIG_DFL);
    sigset_t stop = set_of(SIGTSTP), mask;
    pthread_sigmask(SIG_UNBLOCK, &stop, &mask);
    raise(SIGTSTP);
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    sigaction(SIGTSTP, &original, NULL);
}

static pthread_t watcher;
static atomic_bool is_lending;
/// The process group to which we gave the terminal, or 0.
static _Atomic pid_t borrower;
static struct sigaction previous_input_action, previous_output_action;

static void give_terminal(pid_t group) {
    sigset_t background_output = set_of(SIGTTOU), mask;
    pthread_sigmask(SIG_BLOCK, &background_output, &mask);
    tcsetpgrp(cellui_tty_descriptor(), group);
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
}

static void take_terminal_back(void) {
    if (atomic_exchange(&borrower, 0) != 0) give_terminal(getpgrp());
}

/// Runs when the lending code itself uses the terminal after a child has had it.
static void reclaim(int number) {
    int interrupted_errno = errno;
    borrower != 0 ? take_terminal_back() : (void)raise(SIGSTOP);
    errno = interrupted_errno;
}

/// A child outside the foreground group is stopped when it touches the terminal, which is how it asks.
static void *watch_children(void *unused) {
    for (; is_lending; poll(NULL, 0, 5)) {
        siginfo_t child = {0};
        if (waitid(P_ALL, 0, &child, WSTOPPED | WNOHANG) != 0 || child.si_pid == 0) continue;
        pid_t group = getpgid(child.si_pid);
        bool wants_terminal = child.si_status == SIGTTIN || child.si_status == SIGTTOU;
        if (group <= 0 || group == getpgrp() || !(wants_terminal || group == borrower)) continue;
        if (!wants_terminal) {
            // Ctrl-Z in the child suspends us with it.
            take_terminal_back();
            cellui_job_stop();
        }
        borrower = group;
        give_terminal(group);
        kill(-group, SIGCONT);
    }
    return NULL;
}

void cellui_job_begin_lending(void) {
    struct sigaction action = {.sa_handler = reclaim, .sa_flags = SA_RESTART};
    sigaction(SIGTTIN, &action, &previous_input_action);
    sigaction(SIGTTOU, &action, &previous_output_action);
    is_lending = true;
    if (!cellui_start_thread_without_signals(&watcher, watch_children, NULL)) is_lending = false;
}

void cellui_job_end_lending(void) {
    if (atomic_exchange(&is_lending, false)) pthread_join(watcher, NULL);
    take_terminal_back();
    // A child killed at a password prompt leaves echo off, which would then pass for the shell's own setting.
    cellui_tty_reassert_modes();
    sigaction(SIGTTIN, &previous_input_action, NULL);
    sigaction(SIGTTOU, &previous_output_action, NULL);
}

static int spawn_on_terminal(pid_t *child, char *const *arguments) {
    int terminal = cellui_device_open();
    if (terminal < 0) return ENOTTY;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        posix_spawn_file_actions_adddup2(&files, terminal, stream);
    }

    // Dispatch's threads block most signals, and the child would inherit that.
    sigset_t none, interrupts = set_of(SIGINT);
    sigemptyset(&none);
    sigaddset(&interrupts, SIGQUIT);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &interrupts);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    int error = posix_spawnp(child, arguments[0], &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(terminal);
    return error;
}

int cellui_job_run(char *const *arguments) {
    // As with system(3), Ctrl-C and Ctrl-\ are for the child alone.
    struct sigaction ignore = {.sa_handler = SIG_IGN}, interrupt_action, quit_action;
    sigaction(SIGINT, &ignore, &interrupt_action);
    sigaction(SIGQUIT, &ignore, &quit_action);
    pid_t child;
    int status = 0, error = spawn_on_terminal(&child, arguments);
    while (error == 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    sigaction(SIGINT, &interrupt_action, NULL);
    sigaction(SIGQUIT, &quit_action, NULL);
    if (error != 0) return -error;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}
