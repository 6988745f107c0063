/* Calls a main that returns nothing. The flag -Dmain=gridcore_main has renamed it, and
   -DGRIDCORE_NO_ARGUMENTS says that it has no parameters. */
#undef main

#ifdef GRIDCORE_NO_ARGUMENTS
void gridcore_main(void);
int main(void) { return gridcore_main(), 0; }
#else
void gridcore_main(int count, char **arguments);
int main(int count, char **arguments) { return gridcore_main(count, arguments), 0; }
#endif
