#include "content/fields.hpp"

#include <toml++/toml.h>

#include <format>
#include <ranges>

#include "content/survey.hpp"
#include "core/files.hpp"

namespace neonhold {

/// A table and those that it inherits from, nearest first.
struct Fields::Tables {
  std::vector<const toml::table*> layers;
  SurveyedTable* surveyed = nullptr;  // Null unless there is a Survey.

  /// Only the first declaration of a key counts. Null unless there is a Survey.
  [[nodiscard]] Declaration* declaration(std::string_view key) const {
    if (surveyed == nullptr) return nullptr;
    const auto known = std::ranges::find(surveyed->keys, key, &Declaration::key);
    if (known != surveyed->keys.end()) return &*known;
    return &surveyed->keys.emplace_back(Declaration{.key = std::string(key), .given = find(key) != nullptr});
  }

  /// Reads `inner`, which lies under `key` here.
  void enter(std::string_view key, Tables inner, const Reader& reader) const;

  [[nodiscard]] const toml::node* find(std::string_view key) const {
    for (const toml::table* layer : layers) {
      if (const toml::node* node = layer->get(key)) return node;
    }
    return nullptr;
  }
};

namespace {

// The readers are many and know nothing of it, so it cannot be handed down to them.
thread_local Survey* survey = nullptr;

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

template <class Value>
void survey_value(Declaration& key, const Value& value) {
  if constexpr (std::is_same_v<Value, std::string>) {
    key.type = "text";
    key.usual = value;
  } else if constexpr (std::is_same_v<Value, bool>) {
    key.type = "true or false";
    key.usual = std::format("{}", value);
  } else if constexpr (std::is_arithmetic_v<Value>) {
    key.type = std::is_integral_v<Value> ? "whole number" : "number";
    key.usual = std::format("{:.7g}", static_cast<double>(value));
  } else if constexpr (requires { value.has_value(); }) {
    survey_value(key, value.value_or(typename Value::value_type()));
    if (!value) key.usual.clear();
  } else if constexpr (std::ranges::range<Value>) {
    std::string items;
    for (const auto& item : value) {
      survey_value(key, item);
      items += (items.empty() ? "" : ", ") + key.usual;
    }
    survey_value(key, typename Value::value_type());
    key.type = "list of " + key.type + (key.type.ends_with('r') ? "s" : "");
    key.usual = items.empty() ? "" : "[" + items + "]";
  } else {
    survey_value(key, std::vector<float>(&value.x, &value.x + Value::length()));
    key.type = std::format("[{} numbers]", Value::length());
  }
}

template <class Value>
void survey_key(Declaration* key, const Value& value, const Range& range) {
  if (key == nullptr || !key->type.empty()) return;
  survey_value(*key, value);
  if (range.low == range.high) return;
  key->range = std::format("{:.10g} to {:.10g}{}{}", range.low, range.high, range.unit.empty() ? "" : " ", range.unit);
}

/// "weapons" for weapons/rail.toml, and "palette" for palette.toml.
std::string kind_of(const std::filesystem::path& file) {
  return (file.parent_path().filename() == "content" ? file.stem() : file.parent_path().filename()).string();
}

}  // namespace

Survey::Survey() { survey = this; }

Survey::~Survey() { survey = nullptr; }

void Fields::Tables::enter(std::string_view key, Tables inner, const Reader& reader) const {
  if (survey == nullptr) return read_all(inner, reader);
  SurveyedTable table{surveyed != nullptr ? surveyed->path : std::vector<std::string>()};
  table.path.emplace_back(key);
  inner.surveyed = &table;
  read_all(inner, reader);
  survey->tables.push_back(std::move(table));
}

void Fields::read_file(const std::filesystem::path& path, const Reader& reader,
                       std::span<const std::filesystem::path> bases) {
  std::vector<toml::table> files;
  files.reserve(bases.size() + 1);  // A copied table forgets its lines.
  Tables tables{{&files.emplace_back(parse(path))}};
  for (const auto& base : bases) tables.layers.push_back(&files.emplace_back(parse(base)));
  Tables().enter(kind_of(bases.empty() ? path : bases.back()), std::move(tables), reader);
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
  survey_key(tables_.declaration(key), value, range);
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
  survey_key(tables_.declaration(key), value, {});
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
  if (Declaration* declared = tables_.declaration(key)) {
    declared->type = "name";
    declared->names.assign_range(names);
  }
  if (!has(key)) return std::nullopt;
  if (const auto index = find_name(names, name)) return index;
  fail(key, std::format("unknown {} {:?}; {}", key, name, suggest_name(names, name)));
}

void Fields::table(std::string_view key, const Reader& reader) {
  declare(key);
  if (Declaration* declared = tables_.declaration(key)) declared->type = "table";
  Tables inner;
  for (const toml::table* layer : tables_.layers) {
    const toml::node* node = layer->get(key);
    if (node == nullptr) continue;
    if (!node->is_table()) wrong_type(*node, key, std::format("one table, written [{}]", key));
    inner.layers.push_back(node->as_table());
  }
  if (!inner.layers.empty()) tables_.enter(key, std::move(inner), reader);
}

void Fields::tables(std::string_view key, std::size_t max_count, const Reader& reader) {
  declare(key);
  if (Declaration* declared = tables_.declaration(key)) {
    declared->type = "list of tables";
    declared->range = std::format("up to {}", max_count);
  }
  const toml::node* node = tables_.find(key);
  if (node == nullptr) return;
  const toml::array* list = node->as_array();
  if (list == nullptr || (!list->empty() && !list->is_array_of_tables())) {
    wrong_type(*node, key, std::format("a list of tables, each written [[{}]]", key));
  }
  if (list->size() > max_count) {
    throw UserError(place_of((*list)[max_count].source()), std::format("over the limit of {} [[{}]]", max_count, key));
  }
  for (const toml::node& item : *list) tables_.enter(key, {{item.as_table()}}, reader);
}

void Fields::require(std::string_view key) {
  if (Declaration* declared = tables_.declaration(key)) declared->required = true;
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
