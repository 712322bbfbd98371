#include "cases.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CASES = 64 };

static struct {
  const char* name;
  void (*run)(void);
} cases[MAX_CASES];
static int case_count;

void add_case(const char* name, void (*run)(void)) {
  EXPECT(case_count < MAX_CASES);
  cases[case_count].name = name;
  cases[case_count++].run = run;
}

void fail_case(const char* file, int line, const char* condition) {
  fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
  _Exit(1);
}

int main(int argc, char** argv) {
  for (int index = 0; index < case_count; ++index) {
    if (argc == 1) {
      puts(cases[index].name);
    } else if (strcmp(argv[1], cases[index].name) == 0) {
      cases[index].run();
      return 0;
    }
  }
  return argc == 1 ? 0 : 2;
}
