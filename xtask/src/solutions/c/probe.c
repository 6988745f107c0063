/* Linked into a build with sanitizers. If GRIDCORE_PROBE is set, it ends the program just before
   the program's own code runs. Reaching that point shows that the sanitizers work on this machine.
   It is compiled in the program's language, C or C++, because the user's flags are for that. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((constructor(101))) static void gridcore_probe(void) {
  if (getenv("GRIDCORE_PROBE")) {
    void *volatile large = malloc(1 << 20);
    free(large);
    puts("started");
    fflush(stdout);
    _exit(0);
  }
}
