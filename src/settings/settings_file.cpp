#include "settings/settings_file.hpp"

#include <format>
#include <ranges>

#include "content/fields.hpp"
#include "settings/options.hpp"

namespace neonhold {
namespace {

constexpr int kVersion = 1;
constexpr std::string_view kKeys = "keys";
constexpr std::size_t kMostProblems = 50;

/// One line of the file.
struct Entry {
  std::string section;
  std::string key;
  std::string value;
  std::string comment;
  bool operator==(const Entry&) const = default;
};

std::string joined(const std::vector<std::string>& words) {
  return words | std::views::join_with(std::string_view(", ")) | std::ranges::to<std::string>();
}

std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const unsigned char letter : text) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter < ' ' || letter == 0x7f ? std::format("\\u{:04x}", letter) : std::string(1, letter);
  }
  return quoted + '"';
}

std::string spelled(const SwitchValue& value) { return *value.on ? "true" : "false"; }
std::string spelled(const NumberValue& value) { return std::format("{}", *value.number); }
std::string spelled(const ChoiceValue& value) { return in_quotes(value.names[*value.index]); }
std::string spelled(const TextValue& value) { return in_quotes(*value.text); }

std::string limits_of(const Option& option) {
  if (const auto* number = std::get_if<NumberValue>(&option.value)) {
    return std::format(" ({} to {})", number->stops.front(), number->stops.back());
  }
  const auto* choice = std::get_if<ChoiceValue>(&option.value);
  return choice != nullptr ? " (" + joined(choice->names) + ")" : "";
}

std::vector<Entry> entries_of(Settings settings) {
  std::vector<Entry> entries;
  for (const Section& section : sections_of(settings)) {
    for (const Option& option : section.options) {
      entries.push_back({section.name, option.key, std::visit([](const auto& v) { return spelled(v); }, option.value),
                         option.help + limits_of(option)});
    }
  }
  for (const ActionInfo& action : all_actions()) {
    std::vector<std::string> names;
    for (const Control bound : controls_of(settings.bindings, action.action)) {
      names.push_back(in_quotes(spelling_of(bound)));
    }
    entries.push_back({std::string(kKeys), action.key, "[" + joined(names) + "]"});
  }
  return entries;
}

std::string text_of(const std::vector<Entry>& entries) {
  std::string text = std::format("# Neonhold's settings. The game reads them as it starts.\nversion = {}\n", kVersion);
  std::string section;
  for (const Entry& entry : entries) {
    if (std::exchange(section, entry.section) != entry.section) text += "\n[" + section + "]\n";
    if (!entry.comment.empty()) text += "# " + entry.comment + "\n";
    text += entry.key + " = " + entry.value + "\n";
  }
  return text;
}

void read_value(Fields& fields, const std::string& key, const SwitchValue& value) { fields.read(key, *value.on); }

void read_value(Fields& fields, const std::string& key, const NumberValue& value) {
  const auto as_written = [](float stop) { return std::round(stop * 1000.0) / 1000; };
  fields.read(key, *value.number, {as_written(value.stops.front()), as_written(value.stops.back())});
}

void read_value(Fields& fields, const std::string& key, const ChoiceValue& value) {
  *value.index = fields.choice(key, value.names).value_or(*value.index);
}

void read_value(Fields& fields, const std::string& key, const TextValue& value) {
  std::string text = *value.text;
  fields.read(key, text);
  if (letter_count(text) > value.most_letters) {
    fields.fail(key, std::format("{} is over the limit of {} letters", key, value.most_letters));
  }
  if (const auto problem = value.problem != nullptr ? value.problem(text) : std::nullopt) fields.fail(key, *problem);
  *value.text = text;
}

/// Reads on past each mistake.
class Reader {
 public:
  Reader() {
    for (const Control control : controls_) spellings_.push_back(spelling_of(control));
  }

  void read_top(Fields& fields) {
    int version = kVersion;
    attempt([&] { fields.read("version", version, {1, 1e6}); });
    std::vector<std::string> known{"version", std::string(kKeys)};
    for (const Section& section : sections_of(result.settings)) {
      known.push_back(section.name);
      attempt([&] { fields.table(section.name, [&](Fields& table) { read_section(table, section); }); });
    }
    attempt([&] { fields.table(kKeys, [&](Fields& table) { read_keys(table); }); });
    report_unknown(fields, known);
  }

  void attempt(const std::function<void()>& read) {
    try {
      read();
    } catch (const UserError& error) {
      const bool told = std::ranges::contains(result.problems, error.what());
      if (!told && result.problems.size() < kMostProblems) result.problems.emplace_back(error.what());
    }
  }

  SettingsRead result;

 private:
  void read_section(Fields& fields, const Section& section) {
    std::vector<std::string> known;
    for (const Option& option : section.options) {
      known.push_back(option.key);
      attempt([&] { std::visit([&](const auto& value) { read_value(fields, option.key, value); }, option.value); });
    }
    report_unknown(fields, known);
  }

  void read_keys(Fields& fields) {
    std::vector<std::string> known;
    for (const ActionInfo& action : all_actions()) {
      known.push_back(action.key);
      attempt([&] { read_binding(fields, action); });
    }
    report_unknown(fields, known);
  }

  void read_binding(Fields& fields, const ActionInfo& action) {
    std::vector<std::string> names;
    fields.read(action.key, names);
    if (names.size() > kMostControls) fields.fail(action.key, std::format("over the limit of {} keys", kMostControls));
    std::vector<Control> controls;
    for (const std::string& name : names) {
      const auto index = find_name(spellings_, name);
      if (!index) fields.fail(action.key, std::format("{:?} cannot be bound{}", name, nearest_to(name)));
      controls.push_back(controls_[*index]);
    }
    if (fields.has(action.key)) rebind(result.settings.bindings, action.action, controls);
  }

  /// A list of every key would be too long to help.
  [[nodiscard]] std::string nearest_to(const std::string& name) const {
    const std::string suggestion = suggest_name(spellings_, name);
    return suggestion.ends_with('?') ? "; " + suggestion : R"(; names are like "W", "Left Shift", "Mouse 4", "Pad a")";
  }

  /// Fields would name only the first. The words are its own, so that `attempt` knows that one again.
  void report_unknown(const Fields& fields, const std::vector<std::string>& known) {
    for (const std::string& key : fields.keys()) {
      if (std::ranges::contains(known, key) || result.problems.size() == kMostProblems) continue;
      attempt([&] { fields.fail(key, std::format("unknown key {:?}; {}", key, suggest_name(known, key))); });
    }
  }

  std::vector<Control> controls_ = all_controls();
  std::vector<std::string> spellings_;
};

/// Runs `look` on the text's top table, whatever keys it has. Returns whether it is TOML.
bool look_at(std::string_view text, const Fields::Reader& look = [](Fields&) {}) {
  bool parsed = false;
  try {
    Fields::read_text(text, "", [&](Fields& fields) {
      parsed = true;
      look(fields);
    });
  } catch (const UserError&) {
    return parsed;
  }
  return true;
}

std::size_t start_of_line(const std::string& text, int line) {
  std::size_t at = 0;
  while (--line > 0) at = text.find('\n', at) + 1;
  return at;
}

/// Where the value that starts at `from` ends: the first comment or line end at which it is whole.
std::size_t end_of_value(const std::string& text, std::size_t from) {
  std::size_t end = from;
  do {
    end = std::min(text.find_first_of("#\r\n", end + 1), text.size());
  } while (end < text.size() && !look_at("a" + text.substr(from, end - from)));
  return text.find_last_not_of(" \t", end - 1) + 1;
}

void put_entry(std::string& text, const Entry& entry) {
  const std::string line_end = text.contains("\r\n") ? "\r\n" : "\n";
  if (!text.empty() && !text.ends_with('\n')) text += line_end;
  std::optional<int> line;
  bool present = false;
  look_at(text, [&](Fields& top) {
    top.table(entry.section, [&](Fields& table) {
      line = table.place(entry.key).line;
      present = table.has(entry.key);
    });
  });
  const std::string whole_line = entry.key + " = " + entry.value + line_end;
  if (!line) {
    text += line_end + "[" + entry.section + "]" + line_end + whole_line;
  } else if (!present) {
    text.insert(start_of_line(text, *line + 1), whole_line);
  } else {
    const std::size_t equals = text.find('=', start_of_line(text, *line));
    text.replace(equals, end_of_value(text, equals) - equals, "= " + entry.value);
  }
}

}  // namespace

SettingsRead read_settings(std::string_view text, const std::string& file_name) {
  if (!look_at(text)) Fields::read_text(text, file_name, {});  // For its error, with the file's name.
  Reader reader;
  reader.attempt([&] { Fields::read_text(text, file_name, [&](Fields& fields) { reader.read_top(fields); }); });
  return reader.result;
}

std::string write_settings(Settings settings) { return text_of(entries_of(std::move(settings))); }

Settings merge_settings(const Settings& onto, const Settings& before, const Settings& after) {
  std::vector<Entry> entries = entries_of(onto);
  for (auto&& [entry, old, now] : std::views::zip(entries, entries_of(before), entries_of(after))) {
    if (old != now) entry = now;
  }
  return read_settings(text_of(entries), "").settings;
}

std::optional<std::string> edit_settings(std::string text, const Settings& before, const Settings& after) {
  const Settings wanted = merge_settings(read_settings(text, "").settings, before, after);
  for (const auto& [old, now] : std::views::zip(entries_of(before), entries_of(after))) {
    if (old != now) put_entry(text, now);
  }
  return look_at(text) && read_settings(text, "").settings == wanted ? std::optional(text) : std::nullopt;
}

}  // namespace neonhold
