/* Stands in for Windows Explorer: a program knows of a double click only by the name of its parent. */
#include <process.h>
#include <stddef.h>

int wmain(int argc, wchar_t **argv) { return argc == 2 ? (int)_wspawnl(_P_WAIT, argv[1], L"walkmap.exe", NULL) : 2; }
