#define _GNU_SOURCE

#include "signals.h"
#include "last_task.h"
#include "signal_notices.h"
#include "support.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/// These end the process whatever handles them, so ours runs first and then hands on to the backtracer.
static const int crashes[] = {SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGQUIT};
/// These end the process unless the app handles or ignores them, in which case they stay the app's.
static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};
static const int notices[] = {SIGWINCH, SIGTSTP, SIGCONT};

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef void handler(int, siginfo_t *, void *);

static struct sigaction previous[NSIG];
static handler *installed[NSIG];
static void (*clean_up)(void);
static int notice_pipe[2] = {-1, -1};

static void clean_up_and_die(int number, siginfo_t *info, void *context) {
    clean_up();
    for (size_t i = 0; i < COUNT(endings); i++) {
        if (number == endings[i]) cellui_last_task_run();
    }
    sigaction(number, &previous[number], NULL);
    // A faulting instruction runs again, and shows the next handler where it is. Anything else is sent again.
    bool is_fault = number == SIGILL || number == SIGSEGV || number == SIGBUS || number == SIGFPE;
#ifdef __APPLE__
    // There `si_code` does not tell a fault from a `kill`.
    is_fault = false;
#endif
    if (!is_fault || info->si_code <= 0) raise(number);
}

void cellui_signal_post_notice(int notice) {
    // A full pipe already holds enough to wake its reader.
    (void)!write(notice_pipe[1], &(char){notice}, 1);
}

static void pass_on_notice(int number, siginfo_t *info, void *context) {
    int interrupted_errno = errno;
    cellui_signal_post_notice(number);
    errno = interrupted_errno;
}

static void install(int number, handler *action, bool overrides_handler) {
    sigaction(number, NULL, &previous[number]);
    bool is_ignored = previous[number].sa_handler == SIG_IGN && number != SIGWINCH;
    if (is_ignored || (previous[number].sa_handler != SIG_DFL && !overrides_handler)) return;
    struct sigaction ours = {.sa_sigaction = action, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
    installed[number] = action;
    sigaction(number, &ours, NULL);
}

int cellui_signal_descriptor(void) {
    if (notice_pipe[0] < 0 && cellui_make_pipe(notice_pipe)) fcntl(notice_pipe[1], F_SETFL, O_NONBLOCK);
    return notice_pipe[0];
}

void cellui_signal_guard_thread(void) {
    enum { spare_size = 1 << 17 };
    static _Thread_local bool is_guarded;
    if (is_guarded) return;
    is_guarded = true;
    stack_t current;
    if (sigaltstack(NULL, &current) != 0 || !(current.ss_flags & SS_DISABLE)) return;
    sigaltstack(&(stack_t){.ss_sp = malloc(spare_size), .ss_size = spare_size}, NULL);
}

void cellui_signal_begin_handling(void (*before_death)(void)) {
    clean_up = before_death;
    cellui_signal_descriptor();
    cellui_signal_guard_thread();
    for (size_t i = 0; i < COUNT(crashes); i++) install(crashes[i], clean_up_and_die, true);
    for (size_t i = 0; i < COUNT(endings); i++) install(endings[i], clean_up_and_die, false);
    for (size_t i = 0; i < COUNT(notices); i++) install(notices[i], pass_on_notice, true);
}

void cellui_signal_end_handling(void) {
    for (int number = 1; number < NSIG; number++) {
        struct sigaction current;
        if (installed[number] == NULL) continue;
        // A handler that the app has installed since then stays.
        sigaction(number, NULL, &current);
        if (current.sa_sigaction == installed[number]) sigaction(number, &previous[number], NULL);
        installed[number] = NULL;
    }
}
