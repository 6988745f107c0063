/* Included before a source that forgets an #include, or that was written for Visual C++. */
#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These declare many more names, which may clash with the program's, so they are tried last. */
#ifdef GRIDCORE_CPP_HEADERS
#include <math.h>

#include <algorithm>
#include <queue>
#include <string>
#include <vector>
#define y0 gridcore_y0
#define y1 gridcore_y1
#endif

#ifndef _WIN32
#define __int64 long long
#define _tmain main
#define _TCHAR char
#define printf_s printf
#define scanf_s gridcore_scanf_s
#define gets_s(line, ...) gridcore_gets(line)
#endif
#define gets(line) gridcore_gets(line)

static __inline char *gridcore_gets(char *line) {
  char *end = line;
  int next = getchar();
  if (next == EOF) return NULL;
  for (; next != EOF && next != '\n'; next = getchar()) *end++ = (char)next;
  *end = '\0';
  return line;
}

/* Like scanf, but a size follows each pointer for %c, %s and %[. */
static __inline int gridcore_scanf_s(const char *format, ...) {
  void *to[16] = {0};
  const char *at = format;
  int count = 0;
  va_list given;
  va_start(given, format);
  while (count < 16 && (at = strchr(at, '%')) != NULL) {
    int is_stored = at[1] != '*' && at[1] != '%';
    at += 1 + strspn(at + 1, "*0123456789hljztL");
    if (*at == '\0') break;
    if (is_stored) to[count++] = va_arg(given, void *);
    if (is_stored && strchr("cs[", *at)) (void)va_arg(given, unsigned);
    at++;
  }
  va_end(given);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10],
               to[11], to[12], to[13], to[14], to[15]);
}
