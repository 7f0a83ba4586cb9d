// Work that is to be done before a signal ends the process, and that a signal handler could not safely do.
#ifndef CELLUI_LAST_TASK_H
#define CELLUI_LAST_TASK_H

/// Has `task` run on a thread of its own, when a signal other than a crash is about to end the process. Call it once.
void cellui_last_task_set(void (*task)(void));

/// Starts the task, if there is one, and waits up to a second for it. Async-signal-safe.
void cellui_last_task_run(void);

#endif
