/* The running program: its console, its clock, and what it knows of the machine. */
#include <fcntl.h>
#include <stdio.h>
#include <windows.h>

#include <psapi.h>

#include "base/os.h"
#include "base/os/windows/conversions.h"

/* Whether Windows made a console only because the program was double-clicked. */
static bool has_console_to_itself(void)
{
    DWORD processes[2];
    return GetConsoleProcessList(processes, COUNT_OF(processes)) == 1 &&
           GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_CHAR;
}

/* The game is a console program, so that a shell waits for its commands and shows their output. */
int os_run_program(int (*program)(int argc, char **argv), int argc, char **argv)
{
    if (argc < 2 && has_console_to_itself())
        FreeConsole();
    FILE *streams[] = {stdin, stdout, stderr};
    for (int i = 0; i < COUNT_OF(streams); i++) {
        _setmode(_fileno(streams[i]), _O_BINARY);
        /* Unbuffered text would reach the console in pieces of a character. */
        setvbuf(streams[i], NULL, _IOFBF, BUFSIZ);
    }
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    int status = program(argc, argv);
    fflush(NULL);
    SetConsoleOutputCP(code_page);
    return status;
}

void os_report_failure(const char *message)
{
    fprintf(stderr, "vistulans: %s\n", message);
    bool shown = fflush(stderr) == 0;
    if (!shown)
        MessageBoxA(NULL, message, "Vistulans", MB_ICONERROR);
}

long os_process_id(void)
{
    return (long)GetCurrentProcessId();
}

int64_t os_now(void)
{
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return microseconds_since_1970(now);
}

int64_t os_resident_bytes(void)
{
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return (int64_t)memory.WorkingSetSize;
}

Phrase os_wanted_languages(void)
{
    enum { MOST_LETTERS = 256 };
    wchar_t names[MOST_LETTERS] = {0};
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &(ULONG){0}, names, &(ULONG){MOST_LETTERS});
    Phrase wanted = {0};
    for (const wchar_t *name = names; *name; name += wcslen(name) + 1)
        wanted = phrase("%s%s:", wanted.text, utf8_of(name).text);
    return wanted;
}

/* The heap does this by itself. */
void os_return_free_memory(void)
{
}

/* Without a card, SDL finds no accelerated renderer, and the game paints for itself. */
bool os_has_graphics_card(void)
{
    return true;
}

/* The request to end is kept in a named event, which the handler's own thread can find. */
static HANDLE open_ending_event(void)
{
    return CreateEventA(NULL, TRUE, FALSE, phrase("vistulans-ending-%ld", os_process_id()).text);
}

static BOOL WINAPI note_ending(DWORD cause)
{
    SetEvent(open_ending_event());
    /* After any cause but a key, Windows ends the process as soon as this returns. */
    if (cause != CTRL_C_EVENT && cause != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void os_defer_ending(void)
{
    SetConsoleCtrlHandler(note_ending, TRUE);
}

bool os_asked_to_end(void)
{
    HANDLE event = open_ending_event();
    bool asked = WaitForSingleObject(event, 0) == WAIT_OBJECT_0;
    CloseHandle(event);
    return asked;
}

/* The event is set first, as the cancelled read will ask for it. */
static BOOL WINAPI cut_off_input(DWORD cause)
{
    SetEvent(open_ending_event());
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
    return note_ending(cause);
}

void os_catch_interruptions(void)
{
    SetConsoleCtrlHandler(cut_off_input, TRUE);
}

bool os_was_interrupted(void)
{
    return os_asked_to_end();
}
