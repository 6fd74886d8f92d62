/* Where the player's files live, how a change to them is made to last, and their locks. */
#define _XOPEN_SOURCE 700

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/os/disk.h"

char *os_player_folder(void)
{
    /* The XDG specification treats an empty or relative value as unset. */
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    char *folder = data && data[0] == '/' ? text_format("%s/vistulans", data)
                   : home && home[0]      ? text_format("%s/.local/share/vistulans", home)
                                          : NULL;
    if (!folder)
        return NULL;
    for (char *slash = strchr(folder + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(folder, S_IRWXU);
        *slash = '/';
    }
    if (mkdir(folder, S_IRWXU) == 0 || errno == EEXIST)
        return folder;
    free(folder);
    return NULL;
}

int disk_commit(const char *folder)
{
    int handle = open(folder, O_RDONLY | O_CLOEXEC);
    if (handle < 0)
        return errno;
    int failure = fsync(handle) != 0 && errno != EINVAL ? errno : 0;
    close(handle);
    return failure;
}

int os_lock_folder(const char *folder)
{
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return lock;
}

void os_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

struct Claim {
    int file;
    char *path;
};

bool os_claim(const char *path, Claim **claim)
{
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0)
        return true;
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(file);
        return false;
    }
    *claim = NEW(Claim);
    **claim = (Claim){.file = file, .path = text_copy(path)};
    return true;
}

void os_release(Claim *claim)
{
    if (!claim)
        return;
    unlink(claim->path);
    close(claim->file);
    free(claim->path);
    free(claim);
}
