/* The primitives of files and folders, and their locks. The program's manifest makes every path
 * UTF-8, for these calls and for the C library's. */
#include "base/os/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <sys/stat.h>
#include <windows.h>

#include "base/os.h"
#include "base/os/windows/conversions.h"

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

const char DISK_SEPARATORS[] = "/\\";

static int failure_unless(BOOL succeeded)
{
    if (succeeded)
        return 0;
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
        return ENOENT;
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

/* Opens a file or a folder without getting in the way of anyone else who wants it. */
static HANDLE open_shared(const char *path, DWORD access, DWORD disposition)
{
    return CreateFileA(path, access, SHARE_ALL, NULL, disposition, FILE_FLAG_BACKUP_SEMANTICS,
                       NULL);
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

FileStatus os_file_status(const char *path)
{
    DWORD attributes = GetFileAttributesA(path);
    bool is_link =
        attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
    HANDLE file = open_shared(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return (FileStatus){.kind = FILE_MISSING, .is_link = is_link};
    BY_HANDLE_FILE_INFORMATION facts;
    bool stored = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts);
    CloseHandle(file);
    if (!stored)
        return (FileStatus){.kind = FILE_STREAM};
    return (FileStatus){
        .kind = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_ORDINARY,
        .is_link = is_link,
        .read_only = facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY,
        .size = (int64_t)joined(facts.nFileSizeHigh, facts.nFileSizeLow),
        .time = microseconds_since_1970(facts.ftLastWriteTime),
        .device = facts.dwVolumeSerialNumber,
        .number = joined(facts.nFileIndexHigh, facts.nFileIndexLow),
    };
}

void os_set_file_time(const char *path, int64_t time)
{
    uint64_t tenths = (uint64_t)(time - microseconds_since_1970((FILETIME){0})) * 10;
    FILETIME written = {.dwLowDateTime = (DWORD)tenths, .dwHighDateTime = (DWORD)(tenths >> 32)};
    HANDLE file = open_shared(path, FILE_WRITE_ATTRIBUTES, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return;
    SetFileTime(file, NULL, NULL, &written);
    CloseHandle(file);
}

FILE *disk_open_to_read(const char *path)
{
    return fopen(path, "rb");
}

int disk_write(const char *path, const void *bytes, size_t size, bool flush)
{
    HANDLE file = open_shared(path, GENERIC_WRITE, CREATE_ALWAYS);
    if (file == INVALID_HANDLE_VALUE)
        return failure_unless(FALSE);
    DWORD written = 0;
    int failure = failure_unless(WriteFile(file, bytes, (DWORD)size, &written, NULL) &&
                                 (!flush || FlushFileBuffers(file)));
    CloseHandle(file);
    return failure ? failure : written < size ? ENOSPC : 0;
}

int disk_check_writable(const char *path)
{
    /* On a folder, the same right is the one to add a file. */
    HANDLE file = open_shared(path, FILE_WRITE_DATA, OPEN_EXISTING);
    int failure = failure_unless(file != INVALID_HANDLE_VALUE);
    if (!failure)
        CloseHandle(file);
    return failure;
}

/* A new file takes its permissions from its folder, as the old one did. */
void disk_copy_permissions(const char *from, const char *to)
{
    (void)from;
    (void)to;
}

/* A file cannot be moved or deleted while a virus scanner or another reader has it open. */
static bool is_worth_retrying(int failure, int *tries)
{
    enum { MOST_TRIES = 50, PAUSE_MS = 20 };
    if (failure != EACCES || ++*tries == MOST_TRIES)
        return false;
    Sleep(PAUSE_MS);
    return true;
}

int disk_rename(const char *from, const char *to)
{
    int tries = 0;
    int failure;
    do
        failure = failure_unless(
            MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    while (is_worth_retrying(failure, &tries));
    return failure;
}

int disk_delete(const char *path)
{
    int tries = 0;
    int failure;
    do
        failure = failure_unless(DeleteFileA(path));
    while (is_worth_retrying(failure, &tries));
    return failure;
}

int disk_make_folder(const char *folder)
{
    return failure_unless(CreateDirectoryA(folder, NULL));
}

/* disk_rename has already waited for the disk. */
int disk_commit(const char *folder)
{
    (void)folder;
    return 0;
}

PathList disk_list(const char *folder)
{
    PathList names = {0};
    char *pattern = text_format("%s/*", folder);
    WIN32_FIND_DATAA entry;
    HANDLE listing = FindFirstFileA(pattern, &entry);
    free(pattern);
    if (listing == INVALID_HANDLE_VALUE)
        return names;
    do
        LIST_PUSH(&names, text_copy(entry.cFileName));
    while (FindNextFileA(listing, &entry));
    FindClose(listing);
    return names;
}

static char *with_forward_slashes(char *path)
{
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    return path;
}

/* Windows gives a final path as \\?\C:\folder or \\?\UNC\server\share, where '/' is forbidden. */
static char *in_usual_form(const char *final_path)
{
    static const char LOCAL[] = "\\\\?\\";
    static const char REMOTE[] = "\\\\?\\UNC\\";
    return with_forward_slashes(strncmp(final_path, REMOTE, strlen(REMOTE)) == 0
                                    ? text_format("//%s", final_path + strlen(REMOTE))
                                    : text_copy(final_path + strlen(LOCAL)));
}

char *disk_resolve(const char *path)
{
    enum { LONGEST_PATH_BYTES = 4096 };
    HANDLE file = open_shared(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    char final_path[LONGEST_PATH_BYTES];
    DWORD length = GetFinalPathNameByHandleA(file, final_path, sizeof final_path, 0);
    CloseHandle(file);
    return length > 0 && length < sizeof final_path ? in_usual_form(final_path) : NULL;
}

static char *known_folder(REFKNOWNFOLDERID id, const char *within)
{
    wchar_t *known = NULL;
    char *folder = NULL;
    if (SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_CREATE, NULL, &known)))
        folder = with_forward_slashes(text_format("%s%s", utf8_of(known).text, within));
    CoTaskMemFree(known);
    return folder;
}

char *os_downloads_folder(void)
{
    return known_folder(&FOLDERID_Downloads, "");
}

char *os_player_folder(void)
{
    char *folder = known_folder(&FOLDERID_RoamingAppData, "/vistulans");
    if (folder && os_make_folder(folder, &(Error){0}))
        return folder;
    free(folder);
    return NULL;
}

/* A folder cannot be locked here, so a file in it stands in. */
int os_lock_folder(const char *folder)
{
    char *path = text_format("%s/.lock", folder);
    int lock = _open(path, _O_RDWR | _O_CREAT | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    free(path);
    if (lock >= 0)
        LockFileEx(handle_of(lock), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0});
    return lock;
}

void os_unlock(int lock)
{
    if (lock < 0)
        return;
    UnlockFile(handle_of(lock), 0, 0, 1, 0);
    _close(lock);
}

struct Claim {
    HANDLE file;
};

bool os_claim(const char *path, Claim **claim)
{
    HANDLE file =
        CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() != ERROR_SHARING_VIOLATION;
    *claim = NEW(Claim);
    (*claim)->file = file;
    return true;
}

void os_release(Claim *claim)
{
    if (claim)
        CloseHandle(claim->file);
    free(claim);
}
