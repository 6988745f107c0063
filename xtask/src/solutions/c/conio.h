/* A substitute for <conio.h>. Its functions read the keyboard, not standard input, and a program
   calls them to keep its window open. These versions act as if the user pressed Enter. */
#pragma once

static __inline int _getch(void) { return '\r'; }
static __inline int getch(void) { return _getch(); }
static __inline int _getche(void) { return _getch(); }
static __inline int getche(void) { return _getch(); }
static __inline int _kbhit(void) { return 1; }
static __inline int kbhit(void) { return _kbhit(); }
static __inline void clrscr(void) {}
