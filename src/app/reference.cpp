#include <format>
#include <iostream>
#include <map>
#include <ranges>

#include "app/authoring.hpp"
#include "content/content.hpp"
#include "content/fields.hpp"
#include "content/survey.hpp"
#include "core/files.hpp"
#include "scores/names.hpp"
#include "tutorial/curriculum.hpp"

namespace neonhold {
namespace {

using Names = std::vector<std::string>;
constexpr const char* kVaries = "varies";

/// A key as it is declared in one way.
struct Row {
  Declaration key;
  std::string shape;  // The one that it is declared for.
};

/// One kind of table: what content/reference.toml says of it, and what its readers declare.
struct Section {
  std::string path;  // Such as "weapons.bullet".
  std::string about;
  Names also;    // Other paths that are read in the same way.
  Names shapes;  // Keys of which a table has one, which decides what others it may have.
  std::map<std::string, std::string> meanings;
  std::vector<Row> rows;
};

std::string joined(const auto& words, std::string_view between = ", ") {
  return words | std::views::join_with(between) | std::ranges::to<std::string>();
}

void read_section(Fields& fields, Section& section) {
  fields.read("_", section.about);
  fields.read("_also", section.also);
  fields.read("_shapes", section.shapes);
  for (const std::string& key : fields.keys()) {
    if (!key.starts_with('_')) fields.read(key, section.meanings[key]);
  }
}

/// A key that is declared in one way, for these shapes.
struct Form {
  Declaration key;
  Names shapes;
};

class Reference {
 public:
  explicit Reference(const Content& content) : content_(content) {
    Fields::read_file(content.folders.front() / "reference.toml", [&](Fields& fields) {
      fields.read("_", preface_);
      for (const std::string& path : fields.keys()) {
        if (path != "_") fields.table(path, [&](Fields& table) { read_section(table, sections_.emplace_back(path)); });
      }
    });
  }

  void add(const SurveyedTable& table) {
    if (table.path == Names{"palette"}) return;  // Its keys are the author's own.
    std::string path = table.path.front();
    for (const std::string& key : table.path | std::views::drop(1)) path = section_at(path, key).path;
    Section& section = section_at(path);
    const auto shape = std::ranges::find_if(table.keys, [&](const Declaration& key) {
      return key.given && std::ranges::contains(section.shapes, key.key);
    });
    for (const Declaration& key : table.keys) {
      if (!key.type.empty()) add_row(section, {key, shape != table.keys.end() ? shape->key : ""});
    }
  }

  void print(std::ostream& out) {
    out << preface_;
    // NOLINTNEXTLINE(modernize-loop-convert): a link may add a section, for a table that no file has.
    for (std::size_t i = 0; i < sections_.size(); ++i) print(out, Section(sections_[i]));
  }

 private:
  Section& section_at(const std::string& parent, const std::string& key = {}) {
    const std::string path = key.empty() ? parent : parent + "." + (parent == "palette" ? "NAME" : key);
    const auto found = std::ranges::find_if(sections_, [&](const Section& section) {
      return section.path == path || std::ranges::contains(section.also, path);
    });
    return found != sections_.end() ? *found : sections_.emplace_back(path);
  }

  /// What differs from one file to the next is not a key's own.
  void add_row(Section& section, Row row) const {
    if (row.key.type == "name") row.key.range = choices(row.key.names);
    const auto known = std::ranges::find_if(
        section.rows, [&](const Row& other) { return other.key.key == row.key.key && other.shape == row.shape; });
    if (known == section.rows.end()) return section.rows.push_back(std::move(row));
    if (known->key.usual != row.key.usual) known->key.usual = kVaries;
    if (known->key.range != row.key.range) known->key.range = kVaries;
    known->key.required &= row.key.required;
  }

  [[nodiscard]] std::string choices(const Names& names) const {
    const Content& all = content_;
    for (const auto& [kind, known] : {std::pair("a material", all.palette.names()),
                                      {"a model", all.models.names()},
                                      {"a sound", all.sounds.names()},
                                      {"a weapon", all.weapons.names()},
                                      {"an enemy", all.enemies.names()},
                                      {"a variant", all.variants.names()},
                                      {"a prop", all.props.names()},
                                      {"a rig", all.rigs.names()},
                                      {"an arena", all.arenas.names()},
                                      {"a mode", all.modes.names()}}) {
      if (std::ranges::equal(names, known)) return kind;
    }
    return "`" + joined(names, "`, `") + "`";
  }

  /// Each key in the order of its first declaration, once for each way in which it is declared.
  static std::vector<Form> forms_of(const Section& section) {
    const auto look = [](const Declaration& key) {
      return std::tie(key.key, key.type, key.range, key.usual, key.required);
    };
    std::vector<Form> forms;
    for (Row row : section.rows) {
      for (const Row& other : section.rows) {
        if (other.key.key != row.key.key) continue;
        if (other.key.usual == kVaries) row.key.usual = kVaries;
        if (other.key.range == kVaries && row.key.type == "name") row.key.range = kVaries;
      }
      auto form = std::ranges::find_if(forms, [&](const Form& other) { return look(other.key) == look(row.key); });
      if (form == forms.end()) {
        const auto last = std::ranges::find_last(forms, row.key.key, [](const Form& other) { return other.key.key; });
        form = forms.insert(last.empty() ? forms.end() : last.begin() + 1, {row.key});
      }
      form->shapes.push_back(row.shape);
    }
    return forms;
  }

  void print(std::ostream& out, const Section& section) {
    const bool file = !section.path.contains('.') || section.path == "palette.NAME";
    out << std::format("\n{} {}\n\n", file ? "##" : "###", section.path);
    if (!section.about.empty()) out << section.about << "\n\n";
    for (const std::string& key : section.meanings | std::views::keys) {
      if (std::ranges::any_of(section.rows, [&](const Row& row) { return row.key.key == key; })) continue;
      throw UserError({"reference.toml"}, std::format("no reader declares {} in {}", key, section.path));
    }
    out << "| key | type | range | default | meaning |\n| --- | --- | --- | --- | --- |\n";
    for (const Form& form : forms_of(section)) out << line_for(section, form);
  }

  std::string line_for(const Section& section, const Form& form) {
    const Declaration& key = form.key;
    std::string type = key.type;
    if (type.contains("table")) {
      std::string anchor = section_at(section.path, key.key).path;
      std::erase(anchor, '.');
      type = std::format("[{}](#{})", type, anchor);
    }
    const bool is_shape = std::ranges::contains(section.shapes, key.key);
    const bool for_some = !is_shape && form.shapes.size() < section.shapes.size();
    const auto meaning = section.meanings.find(key.key);
    return std::format("| `{}`{} | {} | {} | {} | {} |\n", key.key, for_some ? " of " + joined(form.shapes) : "", type,
                       key.range,
                       is_shape       ? ""
                       : key.required ? "required"
                                      : key.usual,
                       meaning != section.meanings.end() ? meaning->second : "");
  }

  const Content& content_;
  std::string preface_;
  std::vector<Section> sections_;
};

}  // namespace

int run_reference(const ReferenceOptions& /*options*/, const ContentFolders& /*folders*/) {
  std::optional<Survey> survey(std::in_place);
  const Content content = load_content(std::array{program_folder() / "content/starter"});
  load_curriculum(content);
  const NameFilter names(content);
  const std::vector<SurveyedTable> tables = std::move(survey->tables);
  survey.reset();

  Reference reference(content);
  for (const SurveyedTable& table : tables) reference.add(table);
  reference.print(std::cout);
  return 0;
}

}  // namespace neonhold
