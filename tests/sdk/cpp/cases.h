// Test cases for C and C++. Without an argument a program lists its cases; with one it runs that.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

void add_case(const char* name, void (*run)(void));
__attribute__((noreturn)) void fail_case(const char* file, int line, const char* condition);

#ifdef __cplusplus
}
#endif

#define CASE(name)                                                                     \
  static void name(void);                                                              \
  __attribute__((constructor)) static void add_##name(void) { add_case(#name, name); } \
  static void name(void)

#define EXPECT(...) ((__VA_ARGS__) ? (void)0 : fail_case(__FILE__, __LINE__, #__VA_ARGS__))
