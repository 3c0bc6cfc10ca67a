#include "content/fields.hpp"

#include <toml++/toml.h>

#include <format>
#include <ranges>

#include "core/files.hpp"

namespace neonhold {

/// A table and those that it inherits from, nearest first.
struct Fields::Tables {
  std::vector<const toml::table*> layers;

  [[nodiscard]] const toml::node* find(std::string_view key) const {
    for (const toml::table* layer : layers) {
      if (const toml::node* node = layer->get(key)) return node;
    }
    return nullptr;
  }
};

namespace {

Place place_of(const toml::source_region& source) {
  return {source.path ? *source.path : "", std::max(1, static_cast<int>(source.begin.line))};
}

toml::table parse(std::string_view text, const std::string& file_name) {
  int number = 0;
  for (const auto line : std::views::split(text, '\n')) {
    ++number;
    if (line.size() > kMaxLineBytes) {
      throw UserError({file_name, number}, std::format("the line is over the limit of {} bytes", kMaxLineBytes));
    }
  }
  try {
    return toml::parse(text, std::string_view(file_name));
  } catch (const toml::parse_error& error) {
    throw UserError({file_name, place_of(error.source()).line}, std::string(error.description()));
  }
}

toml::table parse(const std::filesystem::path& path) { return parse(read_file(path, kMaxFileBytes), path.string()); }

std::string describe(const toml::node& node) {
  if (const auto* list = node.as_array()) {
    return list->is_array_of_tables() ? "a list of tables" : std::format("a list of {}", list->size());
  }
  if (node.is_table()) return "a table";
  if (node.is_string()) return "text in quotes";
  if (node.is_boolean()) return node.value_or(false) ? "true" : "false";
  return node.is_number() ? std::format("the number {}", node.value_or(0.0)) : "a date or time";
}

[[noreturn]] void wrong_type(const toml::node& node, std::string_view key, std::string_view wanted) {
  throw UserError(place_of(node.source()), std::format("{} must be {}, not {}", key, wanted, describe(node)));
}

template <class Number>
  requires std::is_arithmetic_v<Number>
void convert(const toml::node& node, std::string_view key, Number& value, const Range& range) {
  if (!node.is_number()) wrong_type(node, key, "a number");
  const auto* whole = node.as_integer();
  const double number = whole ? static_cast<double>(whole->get()) : node.as_floating_point()->get();
  if (std::isnan(number) || number < range.low || number > range.high) {
    throw UserError(place_of(node.source()),
                    std::format("{} must be from {:.10g} to {:.10g}{}{}, not {}", key, range.low, range.high,
                                range.unit.empty() ? "" : " ", range.unit, number));
  }
  if (std::is_integral_v<Number> && number != std::floor(number)) wrong_type(node, key, "a whole number");
  value = whole ? static_cast<Number>(whole->get()) : static_cast<Number>(number);
}

template <glm::length_t Size>
void convert(const toml::node& node, std::string_view key, glm::vec<Size, float>& value, const Range& range) {
  const toml::array* list = node.as_array();
  if (list == nullptr || list->size() != Size) wrong_type(node, key, std::format("a list of {} numbers", Size));
  for (glm::length_t i = 0; i < Size; ++i) convert((*list)[i], key, value[i], range);
}

void convert(const toml::node& node, std::string_view key, std::string& value, const Range& /*range*/) {
  if (!node.is_string()) wrong_type(node, key, "text in quotes");
  value = node.as_string()->get();
}

template <class Value>
void convert(const toml::node& node, std::string_view key, std::optional<Value>& value, const Range& range) {
  convert(node, key, value.emplace(), range);
}

template <class Value>
void convert(const toml::node& node, std::string_view key, std::vector<Value>& values, const Range& range) {
  if (!node.is_array()) wrong_type(node, key, "a list");
  values.clear();
  for (const toml::node& item : *node.as_array()) convert(item, key, values.emplace_back(), range);
}

}  // namespace

void Fields::read_file(const std::filesystem::path& path, const Reader& reader,
                       std::span<const std::filesystem::path> bases) {
  std::vector<toml::table> files;
  files.reserve(bases.size() + 1);  // A copied table forgets its lines.
  Tables tables{{&files.emplace_back(parse(path))}};
  for (const auto& base : bases) tables.layers.push_back(&files.emplace_back(parse(base)));
  read_all(tables, reader);
}

void Fields::peek_file(const std::filesystem::path& path, std::string_view key, const Reader& reader) {
  const toml::table file = parse(path);
  const Tables tables{{&file}};
  Fields fields(tables);
  if (fields.has(key)) reader(fields);
}

void Fields::read_text(std::string_view text, const std::string& file_name, const Reader& reader) {
  const toml::table file = parse(text, file_name);
  read_all({{&file}}, reader);
}

void Fields::read_all(const Tables& tables, const Reader& reader) {
  Fields fields(tables);
  reader(fields);
  for (const std::string& key : fields.keys()) {
    if (!std::ranges::contains(fields.declared_, key)) {
      fields.fail(key, std::format("unknown key {:?}; {}", key, suggest_name(fields.declared_, key)));
    }
  }
  if (!fields.missing_.empty()) fields.fail({}, fields.missing_.front() + " is missing");
}

void Fields::declare(std::string_view key) {
  if (!std::ranges::contains(declared_, key)) declared_.emplace_back(key);
}

template <class Value>
void Fields::read(std::string_view key, Value& value, const Range& range) {
  declare(key);
  if (const toml::node* node = tables_.find(key)) convert(*node, key, value, range);
}

#define NEONHOLD_READABLE(Value)                                                                  \
  template void Fields::read(std::string_view, std::add_lvalue_reference_t<Value>, const Range&); \
  template void Fields::read(std::string_view, std::optional<Value>&, const Range&);              \
  template void Fields::read(std::string_view, std::vector<Value>&, const Range&);
NEONHOLD_READABLE(float)
NEONHOLD_READABLE(double)
NEONHOLD_READABLE(int)
NEONHOLD_READABLE(std::int64_t)
NEONHOLD_READABLE(Vec2)
NEONHOLD_READABLE(Vec3)

void Fields::read(std::string_view key, bool& value) {
  declare(key);
  const toml::node* node = tables_.find(key);
  if (node == nullptr) return;
  if (!node->is_boolean()) wrong_type(*node, key, "true or false");
  value = node->as_boolean()->get();
}

void Fields::read(std::string_view key, std::string& value) { read(key, value, {}); }

void Fields::read(std::string_view key, std::vector<std::string>& values) { read(key, values, {}); }

std::optional<std::size_t> Fields::choice(std::string_view key, std::span<const std::string> names) {
  std::string name;
  read(key, name);
  if (!has(key)) return std::nullopt;
  if (const auto index = find_name(names, name)) return index;
  fail(key, std::format("unknown {} {:?}; {}", key, name, suggest_name(names, name)));
}

void Fields::table(std::string_view key, const Reader& reader) {
  declare(key);
  Tables inner;
  for (const toml::table* layer : tables_.layers) {
    const toml::node* node = layer->get(key);
    if (node == nullptr) continue;
    if (!node->is_table()) wrong_type(*node, key, std::format("one table, written [{}]", key));
    inner.layers.push_back(node->as_table());
  }
  if (!inner.layers.empty()) read_all(inner, reader);
}

void Fields::tables(std::string_view key, std::size_t max_count, const Reader& reader) {
  declare(key);
  const toml::node* node = tables_.find(key);
  if (node == nullptr) return;
  const toml::array* list = node->as_array();
  if (list == nullptr || (!list->empty() && !list->is_array_of_tables())) {
    wrong_type(*node, key, std::format("a list of tables, each written [[{}]]", key));
  }
  if (list->size() > max_count) {
    throw UserError(place_of((*list)[max_count].source()), std::format("over the limit of {} [[{}]]", max_count, key));
  }
  for (const toml::node& item : *list) read_all({{item.as_table()}}, reader);
}

void Fields::require(std::string_view key) {
  if (!has(key)) missing_.emplace_back(key);
}

void Fields::require_one_of(const std::vector<std::string>& keys) {
  const auto list = keys | std::views::join_with(std::string_view(", ")) | std::ranges::to<std::string>();
  int present = 0;
  for (const std::string& key : keys) {
    if (has(key) && ++present > 1) fail(key, "only one of " + list + " may be given");
  }
  if (present == 0) missing_.push_back("one of " + list);
}

bool Fields::has(std::string_view key) const { return tables_.find(key) != nullptr; }

std::vector<std::string> Fields::keys() const {
  std::vector<std::pair<toml::source_index, std::string>> found;
  for (const toml::table* layer : tables_.layers) {
    for (const auto& [key, node] : *layer) {
      if (tables_.find(key) == &node) found.emplace_back(key.source().begin.line, key.str());
    }
  }
  std::ranges::sort(found);
  return found | std::views::values | std::ranges::to<std::vector>();
}

Place Fields::place(std::string_view key) const {
  const toml::node* node = tables_.find(key);
  return place_of(node != nullptr ? node->source() : tables_.layers.front()->source());
}

void Fields::fail(std::string_view key, const std::string& problem) const { throw UserError(place(key), problem); }

}  // namespace neonhold
