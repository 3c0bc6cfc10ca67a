#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace neonhold::bench {

/// Many measurements of one thing.
class Samples {
 public:
  void add(double value) { values_.push_back(value); }

  /// Adds the milliseconds that `work` takes.
  template <class Work>
  void time(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    add(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }

  [[nodiscard]] double quantile(double share) const;
  [[nodiscard]] double median() const { return quantile(0.5); }
  [[nodiscard]] double p99() const { return quantile(0.99); }
  [[nodiscard]] double worst() const { return quantile(1); }

 private:
  std::vector<double> values_;
};

/// What a figure is held against.
struct Baseline {
  std::string name;
  double value = 0;
  double most = 0;  // The target: figure / baseline is at most this.
};

struct Row {
  std::string name;
  std::string unit = "ms";
  double value = 0;  // The median, where there are many measurements.
  std::optional<double> p99;
  std::optional<Baseline> baseline;
};

class Report {
 public:
  void add(Row row);
  void add(const std::string& name, const Samples& milliseconds, std::optional<Baseline> baseline = {});
  void note(std::string text) { notes_.push_back(std::move(text)); }

  [[nodiscard]] std::string table() const;
  [[nodiscard]] std::string json() const;

 private:
  std::vector<Row> rows_;
  std::vector<std::string> notes_;
};

}  // namespace neonhold::bench
