#include <cstdio>
#include <cstdlib>

#include "app/command_line.hpp"

namespace {

void require_avx2() {
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2")) return;
  std::fputs("neonhold: this game needs a processor with AVX2\n", stderr);
  std::_Exit(2);
}

// Runs before any library's initialiser, since those may already use AVX2.
[[gnu::section(".preinit_array"), gnu::used]] void (*const kCheckProcessor)() = require_avx2;

}  // namespace

int main(int count, char** arguments) { return neonhold::run_command_line(count, arguments); }
