// vttbridge.exe: opens the workbench with no console, and says why in a window if that fails.
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

#define LONGEST 32768
#define MOST_SHOWN 1500

static wchar_t folder[LONGEST], python[LONGEST], command[LONGEST], log_name[LONGEST];

static int fail(const wchar_t *english, const wchar_t *french, const wchar_t *details) {
  static wchar_t text[4 * MOST_SHOWN];
  BOOL is_french = PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_FRENCH;
  swprintf(text, ARRAYSIZE(text), L"%ls\n\n%ls", is_french ? french : english, details);
  MessageBoxW(NULL, text, L"vttbridge", MB_ICONERROR | MB_SETFOREGROUND);
  return 1;
}

// The end of what Python wrote.
static const wchar_t *last_words(HANDLE log) {
  static char bytes[MOST_SHOWN];
  static wchar_t text[MOST_SHOWN + 1];
  DWORD size = GetFileSize(log, NULL), count = 0;
  SetFilePointer(log, size > MOST_SHOWN ? size - MOST_SHOWN : 0, NULL, FILE_BEGIN);
  if (ReadFile(log, bytes, MOST_SHOWN, &count, NULL)) MultiByteToWideChar(CP_UTF8, 0, bytes, count, text, MOST_SHOWN);
  return text;
}

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, PWSTR arguments, int show) {
  GetModuleFileNameW(NULL, folder, LONGEST);
  *wcsrchr(folder, L'\\') = 0;
  swprintf(python, LONGEST, L"%ls\\runtime\\python.exe", folder);
  if (GetFileAttributesW(python) == INVALID_FILE_ATTRIBUTES) {
    return fail(L"Unzip the whole download first: right-click it, and choose Extract All. This file is missing:",
                L"Décompressez d’abord tout le téléchargement : clic droit, puis Extraire tout. Ce fichier manque :",
                python);
  }
  // A campaign's folder may be dropped on it.
  swprintf(command, LONGEST, L"\"%ls\" -I -B -m vttbridge open %ls", python, arguments);
  SetEnvironmentVariableW(L"PYTHONHOME", NULL);

  SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
  DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, both = GENERIC_READ | GENERIC_WRITE;
  DWORD length = GetTempPathW(LONGEST, log_name);
  swprintf(log_name + length, LONGEST - length, L"vttbridge-%lu.log", GetCurrentProcessId());
  HANDLE log = CreateFileW(log_name, both, shared, &inherited, CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
  // The standard output has the workbench's token.
  HANDLE nothing = CreateFileW(L"NUL", both, shared, &inherited, OPEN_EXISTING, 0, NULL);
  STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = nothing,
                        .hStdOutput = nothing, .hStdError = log == INVALID_HANDLE_VALUE ? nothing : log};
  PROCESS_INFORMATION started;
  DWORD status = 1;
  static wchar_t cause[MOST_SHOWN];
  // Its console has no window, and the workers share it.
  if (CreateProcessW(python, command, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, folder, &start, &started)) {
    WaitForSingleObject(started.hProcess, INFINITE);
    GetExitCodeProcess(started.hProcess, &status);
    swprintf(cause, MOST_SHOWN, L"(0x%lX)", status);
  } else {
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, GetLastError(), 0, cause, MOST_SHOWN, NULL);
  }
  if (!status) return 0;
  const wchar_t *said = last_words(log);
  return fail(L"vttbridge has stopped. If this does not say why, unzip the download again.",
              L"vttbridge s’est arrêté. Si ceci n’en dit pas la raison, décompressez de nouveau le téléchargement.",
              *said ? said : cause);
}
