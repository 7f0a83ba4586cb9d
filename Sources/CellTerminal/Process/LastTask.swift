internal import CCurses
import Foundation

/// Has `task` run when the process exits, or when a signal other than a crash ends it while the terminal is held.
///
/// It may run on any thread, and after a signal it gets one second. Call this once.
package func runBeforeEnding(_ task: @escaping @convention(c) () -> Void) {
    atexit(task)
    cellui_last_task_set(task)
}
