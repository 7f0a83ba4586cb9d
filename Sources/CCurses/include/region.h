// An inline app's live region, which two threads write around: the main one draws it, and the one that collects
// printed output erases it to put finished lines in its place. Between writes the cursor is on its first cell.
#ifndef CELLUI_REGION_H
#define CELLUI_REGION_H

#include <stdbool.h>
#include <stddef.h>

#pragma clang assume_nonnull begin

/// Erases from the cursor's row down. Erasing below from the window's first cell would have tmux save the screen in
/// its history, so the row is erased first and the rest from its second column.
static const char *const cellui_erase_below = "\r\033[K\033[C\033[J\r";

/// Takes the region for drawing, without waiting. False if lines, or an earlier frame, are still being written.
bool cellui_region_try_lock(void);

/// The number of rows on the screen, which is 0 once lines have taken their place. Call it with the lock.
int cellui_region_height(void);

/// Writes bytes that leave the region `height` rows tall, and unlocks it. False if the terminal could not take them
/// all at once. The rest is then kept, and goes first at the next lock.
bool cellui_region_write_and_unlock(const void *_Nullable bytes, size_t count, int height);

#pragma clang assume_nonnull end

#endif
