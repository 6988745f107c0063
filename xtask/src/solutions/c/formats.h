/* Makes printf and scanf accept the %I64d of Visual C++, by changing it to %lld. */
#ifdef __cplusplus
#include <cstdio>
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static __inline const char *gridcore_format(const char *format) {
  static char *standard;
  char *to;
  int is_in_conversion = 0;
  if (!strstr(format, "I64")) return format;
  to = standard = (char *)realloc(standard, strlen(format) + 1);
  while (*format) {
    if (is_in_conversion && !strncmp(format, "I64", 3)) {
      *to++ = 'l', *to++ = 'l', format += 3;
    } else {
      is_in_conversion = is_in_conversion ? !!strchr("-+ #.*0123456789", *format) : *format == '%';
      *to++ = *format++;
    }
  }
  *to = '\0';
  return standard;
}

#undef printf
#undef fprintf
#undef sprintf
#define printf(format, ...) printf(gridcore_format(format), ##__VA_ARGS__)
#define scanf(format, ...) scanf(gridcore_format(format), ##__VA_ARGS__)
#define fprintf(file, format, ...) fprintf(file, gridcore_format(format), ##__VA_ARGS__)
#define fscanf(file, format, ...) fscanf(file, gridcore_format(format), ##__VA_ARGS__)
#define sprintf(text, format, ...) sprintf(text, gridcore_format(format), ##__VA_ARGS__)
#define sscanf(text, format, ...) sscanf(text, gridcore_format(format), ##__VA_ARGS__)
#define gridcore_scanf_s(format, ...) gridcore_scanf_s(gridcore_format(format), ##__VA_ARGS__)
