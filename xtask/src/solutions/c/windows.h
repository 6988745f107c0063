/* A substitute for the few parts of <windows.h> that console programs usually use. None of them
   changes an answer, so here they do nothing. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned int DWORD;
typedef unsigned int UINT;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001

static __inline void Sleep(DWORD milliseconds) { (void)milliseconds; }
static __inline DWORD GetTickCount(void) { return 0; }
static __inline BOOL SetConsoleCP(UINT page) { return page != 0; }
static __inline BOOL SetConsoleOutputCP(UINT page) { return page != 0; }
