#include "content/recipe/recipe.hpp"

#include <algorithm>
#include <format>

#include "content/animation.hpp"
#include "content/gltf/gltf.hpp"
#include "content/recipe/assembly.hpp"
#include "content/recipe/convex.hpp"
#include "content/recipe/edges.hpp"
#include "content/recipe/mirror.hpp"
#include "content/recipe/motion.hpp"
#include "content/recipe/primitives.hpp"
#include "content/recipe/shape.hpp"
#include "content/sources.hpp"

namespace neonhold {
namespace recipe {
namespace {

constexpr std::size_t kMaxPieces = 256;

/// What a shape takes from the model or group round it, unless it says otherwise.
struct Style {
  MaterialId material = kInherited;
  float crease = EdgeRule().crease;
  bool solid = true;
};

/// Something that `place` can name: a model, or a piece of the file being read.
struct Placeable {
  std::shared_ptr<Model> model;  // Null until it is built.
  MaterialId material = kInherited;
  bool underway = false;
};

/// One file, while it is read.
struct Recipe {
  const Model& model;
  Catalog<Placeable> pieces;
};

/// Builds each model once, and first the ones that it places.
class Builder {
 public:
  Builder(const ContentSources& sources, Catalog<Material>& palette)
      : sources_(sources), palette_(palette), imports_(find_gltf_models(sources)) {
    sources.list("models", built_);
    for (const auto& [name, file] : imports_) {
      if (!built_.find(name)) built_.add(name);
      const std::string& known = built_.name(built_.get(name));
      if (known != name)
        throw UserError({file.string()}, "its name differs only in letter case from the model " + known);
    }
  }

  void build_all(Catalog<Model>& models) {
    for (const auto id : built_.ids()) build(id);
    for (const auto id : built_.ids()) models.add(built_.name(id), std::move(*built_[id].model));
  }

 private:
  const Placeable& build(Id<Placeable> id) {
    Placeable& entry = built_[id];
    if (entry.model) return entry;
    if (const auto found = imports_.find(built_.name(id)); found != imports_.end())
      return entry = read_import(found->second);
    entry.underway = true;
    const auto file = sources_.find("models/" + built_.name(id) + ".toml").value();
    Fields::read_file(file, [&](Fields& fields) { entry = read_model(fields); });
    return entry;
  }

  Placeable read_import(const std::filesystem::path& file) {
    const auto model = std::make_shared<Model>(import_gltf(file, palette_));
    work_ += model->vertices.size() / 3 + model->edges.size();
    if (work_ > kMaxWork) {
      throw UserError({file.string()}, std::format("over the limit of {} triangles and edges in all models", kMaxWork));
    }
    return {model, model->vertices.front().material};
  }

  Placeable read_mirror_image(Fields& fields) {
    Id<Placeable> id;
    fields.refer("mirror_of", id, built_);
    if (built_[id].underway) fields.fail("mirror_of", "this model would be its own mirror image");
    const Placeable& original = build(id);
    return {std::make_shared<Model>(mirrored(*original.model)), original.material};
  }

  Placeable read_model(Fields& fields) {
    if (fields.has("mirror_of")) return read_mirror_image(fields);
    const auto model = std::make_shared<Model>();
    read_motion(fields, *model);
    if (fields.has("shape")) fields.require("material");
    const Style style = read_style(fields, {});
    Recipe recipe{*model};
    fields.tables("piece", kMaxPieces, [&](Fields& piece) { add_piece(piece, recipe, style); });
    read_shapes(fields, "shape", recipe, style, *model);
    remove_duplicate_edges(model->edges);
    std::erase_if(model->solids, is_sliver);
    return {model, style.material};
  }

  Style read_style(Fields& fields, Style style) const {
    fields.refer("material", style.material, palette_);
    fields.read("crease", style.crease, {0, 180, "degrees"});
    fields.read("solid", style.solid);
    return style;
  }

  void add_piece(Fields& fields, Recipe& recipe, const Style& style) {
    std::string name;
    fields.require("name");
    fields.read("name", name);
    if (recipe.pieces.find(name)) fields.fail("name", std::format("the name {:?} is already taken", name));
    recipe.pieces.add(name, {read_group(fields, "shape", recipe, style)});
  }

  std::shared_ptr<Model> read_group(Fields& fields, std::string_view key, const Recipe& recipe, const Style& style) {
    const auto group = std::make_shared<Model>();
    read_shapes(fields, key, recipe, {.crease = style.crease}, *group);
    return group;
  }

  void read_shapes(Fields& fields, std::string_view key, const Recipe& recipe, const Style& style, Model& model) {
    if (++nesting_ > kMaxNesting) {
      fields.fail(key, std::format("over the limit of {} groups and models inside one another", kMaxNesting));
    }
    Assembly assembly(work_);
    fields.tables(key, kMaxShapes, [&](Fields& shape) { assembly.add(shape, read_stamp(shape, recipe, style)); });
    assembly.build(model);
    --nesting_;
  }

  Stamp read_stamp(Fields& fields, const Recipe& recipe, const Style& outer) {
    const std::string_view kind = read_kind(fields);
    const Style style = read_style(fields, outer);
    Stamp stamp{.copies = read_placements(fields),
                .material = style.material,
                .part = read_part(fields, "part", recipe.model),
                .solid = style.solid};
    if (kind == "group") {
      stamp.source = read_group(fields, kind, recipe, style);
    } else if (kind == "place") {
      read_place(fields, recipe, stamp);
    } else {
      stamp.source = std::make_shared<Model>(read_primitive(fields, kind, style.crease));
    }
    return stamp;
  }

  void read_place(Fields& fields, const Recipe& recipe, Stamp& stamp) {
    std::string name;
    fields.read("place", name);
    if (const auto piece = recipe.pieces.find(name)) {
      stamp.source = recipe.pieces[*piece].model;
      return;
    }
    const Placeable& placed = build(model_to_place(fields, recipe, name));
    stamp.source = placed.model;
    bool keep_parts = false;
    fields.read("keep_parts", keep_parts);
    for (const ModelPart& part : placed.model->parts) {
      stamp.parts.push_back(keep_parts ? find_part(recipe.model, part.name).value_or(0) : 0);
    }
    if (fields.has("material")) stamp.replaced = placed.material;
  }

  Id<Placeable> model_to_place(const Fields& fields, const Recipe& recipe, const std::string& name) const {
    const auto id = built_.find(name);
    if (!id) {
      std::vector<std::string> known(std::from_range, recipe.pieces.names());
      known.append_range(built_.names());
      fields.fail("place", std::format("no model or earlier piece is named {:?}; {}", name, suggest_name(known, name)));
    }
    if (built_[*id].underway) fields.fail("place", std::format("the model {:?} would contain itself", name));
    return *id;
  }

  const ContentSources& sources_;
  Catalog<Material>& palette_;
  std::map<std::string, std::filesystem::path> imports_;
  Catalog<Placeable> built_;
  std::size_t work_ = 0;
  std::size_t nesting_ = 0;
};

}  // namespace
}  // namespace recipe

void load_models(const ContentSources& sources, Catalog<Material>& palette, Catalog<Model>& models) {
  recipe::Builder(sources, palette).build_all(models);
}

}  // namespace neonhold
