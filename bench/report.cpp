#include "bench/report.hpp"

#include <algorithm>
#include <format>
#include <iostream>
#include <nlohmann/json.hpp>

namespace neonhold::bench {

double Samples::quantile(double share) const {
  std::vector<double> sorted = values_;
  std::ranges::sort(sorted);
  return sorted.at(static_cast<std::size_t>(share * static_cast<double>(sorted.size() - 1)));
}

void Report::add(Row row) {
  std::cerr << "measured: " << row.name << '\n';
  rows_.push_back(std::move(row));
}

void Report::add(const std::string& name, const Samples& milliseconds, std::optional<Baseline> baseline) {
  add({name, "ms", milliseconds.median(), milliseconds.p99(), std::move(baseline)});
}

std::string Report::table() const {
  std::string text =
      std::format("{:<58}{:>13}{:>10}  {:<22}{:>8}{:>9}\n", "what", "median", "99th", "baseline", "ratio", "at most");
  for (const Row& row : rows_) {
    text += std::format("{:<58}{:>10.3f} {:<2}{:>10}", row.name, row.value, row.unit,
                        row.p99 ? std::format("{:.3f}", *row.p99) : "");
    if (const auto& baseline = row.baseline) {
      const double ratio = row.value / baseline->value;
      text += std::format("  {:<22}{:>8.3f}{:>9.3f}  {}", baseline->name, ratio, baseline->most,
                          ratio <= baseline->most ? "met" : "MISSED");
    }
    text += '\n';
  }
  for (const std::string& note : notes_) text += note + '\n';
  return text;
}

std::string Report::json() const {
  nlohmann::ordered_json rows = nlohmann::ordered_json::array();
  for (const Row& row : rows_) {
    nlohmann::ordered_json entry{{"name", row.name}, {"unit", row.unit}, {"value", row.value}};
    if (row.p99) entry["p99"] = *row.p99;
    if (const auto& baseline = row.baseline) {
      const double ratio = row.value / baseline->value;
      entry.update({{"baseline", {{"name", baseline->name}, {"value", baseline->value}}},
                    {"ratio", ratio},
                    {"at_most", baseline->most},
                    {"met", ratio <= baseline->most}});
    }
    rows.push_back(entry);
  }
  return nlohmann::ordered_json{{"rows", rows}, {"notes", notes_}}.dump(2) + '\n';
}

}  // namespace neonhold::bench
