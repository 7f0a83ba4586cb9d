// Stopping the job, and lending the terminal to children.
#ifndef CELLUI_JOB_CONTROL_H
#define CELLUI_JOB_CONTROL_H

#pragma clang assume_nonnull begin

/// Stops the process's job as Ctrl-Z would, and returns once it is continued.
void cellui_job_stop(void);

/// Until `cellui_job_end_lending`, a child in a process group of its own gets the terminal when it asks.
void cellui_job_begin_lending(void);
void cellui_job_end_lending(void);

/// Runs a program on the terminal and returns its status as a shell would, or a negated `errno` if it could
/// not start. `arguments` ends with null.
int cellui_job_run(char *_Nullable const *_Nonnull arguments);

#pragma clang assume_nonnull end

#endif
