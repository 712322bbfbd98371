// The conformance suite's line protocol, for both drivers.
#pragma once

#include <defilade/defilade.h>

#ifdef __cplusplus
extern "C" {
#endif

// It starts as zeros, and keeps its storage from one line to the next.
typedef struct Line {
  char* storage;
  size_t capacity;
  char* words[3];
} Line;

// False once the input has ended.
bool read_line(Line* line);
void free_line(Line* line);

// Decodes a word in place.
DefiladeBytes decode_word(char* word);

void write_bytes(const char* start, DefiladeBytes bytes);
__attribute__((format(printf, 1, 2))) void write_text(const char* format, ...);

#ifdef __cplusplus
}
#endif
