#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/support.hpp"

namespace neonhold::testing {

/// Waits until `condition` holds. The limit is only there to end a test that has failed.
bool wait_for(const std::function<bool()>& condition);

/// A program that runs beside the test, and is ended with it.
class Background {
 public:
  explicit Background(const std::vector<std::string>& words);
  ~Background();
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;

  void signal(int number) const;
  /// Its exit status, or 128 plus the signal that killed it. Empty while it runs.
  std::optional<int> status();
  /// Waits for its end.
  int finish();
  /// All that it has written to stdout and stderr.
  [[nodiscard]] std::string output() const;

 private:
  TempFolder folder_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

}  // namespace neonhold::testing
