#define _POSIX_C_SOURCE 200809L

#include "lines.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

bool read_line(Line* line) {
  if (getline(&line->storage, &line->capacity, stdin) < 0) return false;
  char* rest = NULL;
  for (size_t index = 0; index < sizeof line->words / sizeof *line->words; ++index) {
    line->words[index] = strtok_r(index == 0 ? line->storage : NULL, " \n", &rest);
  }
  return line->words[0] != NULL;
}

void free_line(Line* line) { free(line->storage); }

DefiladeBytes decode_word(char* word) {
  uint8_t* bytes = (uint8_t*)word;
  size_t size = 0;
  uint32_t bits = 0;
  int bit_count = 0;
  for (const char* digit; *word && (digit = strchr(DIGITS, *word)); ++word) {
    bits = bits << 6 | (uint32_t)(digit - DIGITS);
    bit_count += 6;
    if (bit_count >= 8) bytes[size++] = (uint8_t)(bits >> (bit_count -= 8));
  }
  return (DefiladeBytes){bytes, size};
}

void write_bytes(const char* start, DefiladeBytes bytes) {
  printf("%s %s", start, bytes.size == 0 ? "-" : "");
  for (size_t at = 0; at < bytes.size; at += 3) {
    const size_t left = bytes.size - at;
    uint32_t bits = 0;
    for (size_t byte = 0; byte < 3; ++byte) {
      bits = bits << 8 | (byte < left ? bytes.data[at + byte] : 0);
    }
    for (size_t digit = 0; digit < 4; ++digit) {
      putchar(digit <= left ? DIGITS[bits >> (18 - 6 * digit) & 63] : '=');
    }
  }
  putchar('\n');
  fflush(stdout);
}

void write_text(const char* format, ...) {
  char text[1024];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  for (char* line_end; (line_end = strchr(text, '\n'));) *line_end = ' ';
  puts(text);
  fflush(stdout);
}
