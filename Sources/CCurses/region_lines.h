// The other side of region.h: putting finished lines above the region. All of it is async-signal-safe.
#ifndef CELLUI_REGION_LINES_H
#define CELLUI_REGION_LINES_H

#include <stddef.h>

void cellui_region_begin(int device);

/// Erases the region, writes whole lines, and posts a notice so that the region is drawn again below them.
void cellui_region_write_lines(const char *lines, size_t count);

/// Lines are held back from view for a moment, so that they appear together with the next frame. This shows them
/// once that moment is over, and returns the milliseconds after which to call it again, or -1.
int cellui_region_show_overdue_lines(void);

/// Leaves the cursor below the region. `last_frame`, unless it is null, takes the region's place first.
void cellui_region_end(const char *last_frame);

#endif
