#define _GNU_SOURCE

#include "device.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

bool cellui_device_write_all(int device, const char *bytes, size_t count, int timeout) {
    for (int waited = 0; count > 0;) {
        ssize_t written = write(device, bytes, count);
        if (written > 0) {
            bytes += written;
            count -= written;
            waited = 0;
        } else if ((errno != EAGAIN && errno != EINTR) || waited++ == timeout) {
            return false;
        } else {
            poll(NULL, 0, 1);
        }
    }
    return true;
}
