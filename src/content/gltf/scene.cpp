#include "content/gltf/scene.hpp"

#include <assimp/BaseImporter.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/importerdesc.h>
#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <charconv>
#include <format>

#include "content/gltf/limits.hpp"
#include "content/gltf/package.hpp"
#include "content/recipe/limits.hpp"
#include "content/recipe/placement.hpp"

namespace neonhold::gltf {
namespace {

using recipe::Transform;

constexpr float kUsualLight = 10;  // m

/// Gives Assimp the package and nothing else.
class Confined : public Assimp::IOSystem {
 public:
  explicit Confined(Package package) : package_(std::move(package)) {}

  bool Exists(const char* name) const override { return package_.contains(name); }
  [[nodiscard]] char getOsSeparator() const override { return '/'; }
  void Close(Assimp::IOStream* stream) override { delete stream; }

  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    if (!Exists(name)) return nullptr;
    const std::string& bytes = package_.at(name);
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  }

 private:
  Package package_;
};

void keep_only_gltf(Assimp::Importer& importer) {
  for (std::size_t i = importer.GetImporterCount(); i-- > 0;) {
    if (std::string_view(importer.GetImporterInfo(i)->mName).starts_with("glTF2")) continue;
    const std::unique_ptr<Assimp::BaseImporter> other(importer.GetImporter(i));
    importer.UnregisterLoader(other.get());
  }
}

Transform transform_of(const aiMatrix4x4& m) {
  return {{m.a1, m.b1, m.c1, m.a2, m.b2, m.c2, m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4}};
}

Vec3 color_of(const aiMaterial& material, const char* key, unsigned type, unsigned index) {
  aiColor4D color;
  aiGetMaterialColor(&material, key, type, index, &color);
  return glm::clamp(Vec3(color.r, color.g, color.b), 0.0F, 1.0F);
}

Paint paint_of(const aiMaterial& material) {
  const Vec3 emission = color_of(material, AI_MATKEY_COLOR_EMISSIVE);
  const bool emissive = emission != Vec3(0);
  return {material.GetName().C_Str(), emissive ? emission : color_of(material, AI_MATKEY_BASE_COLOR), emissive};
}

/// Blender has stored a tick box as a number, a boolean and a word.
std::optional<double> number_of(const aiMetadataEntry& entry) {
  switch (entry.mType) {
    case AI_BOOL: return *static_cast<const bool*>(entry.mData) ? 1 : 0;
    case AI_INT32: return *static_cast<const std::int32_t*>(entry.mData);
    case AI_INT64: return *static_cast<const std::int64_t*>(entry.mData);
    case AI_UINT64: return *static_cast<const std::uint64_t*>(entry.mData);
    case AI_DOUBLE: return *static_cast<const double*>(entry.mData);
    case AI_AISTRING: break;
    default: return std::nullopt;
  }
  const std::string_view text = static_cast<const aiString*>(entry.mData)->C_Str();
  if (const auto word = find_name(std::vector<std::string>{"false", "true", "no", "yes"}, text)) return *word % 2;
  double number = 0;
  const bool whole = !text.empty() && std::from_chars(text.begin(), text.end(), number).ptr == text.end();
  return whole ? std::optional(number) : std::nullopt;
}

class Flattener {
 public:
  Flattener(const std::filesystem::path& file, const aiScene& source) : file_(file), source_(source) {}

  Scene flatten() {
    for (const aiMaterial* material : std::span(source_.mMaterials, source_.mNumMaterials)) {
      scene_.paints.push_back(paint_of(*material));
    }
    if (!scene_.paints.empty()) scene_.paints.back() = {};  // Assimp's own, for faces that have none.
    for (const aiLight* lamp : std::span(source_.mLights, source_.mNumLights)) {
      const aiColor3D color = lamp->mColorDiffuse;
      if (lamp->mType != aiLightSource_DIRECTIONAL) lamps_[lamp->mName.C_Str()] = {color.r, color.g, color.b};
    }
    add(*source_.mRootNode, std::nullopt, {});
    return std::move(scene_);
  }

 private:
  [[noreturn]] void fail(const Object& object, const std::string& problem) const {
    throw UserError({file_.string()}, std::format("the object {:?} {}", object.name, problem));
  }

  void add(const aiNode& node, std::optional<std::size_t> parent, const Transform& outer) {
    const Transform transform = outer * transform_of(node.mTransformation);
    Object object{node.mName.C_Str(), parent, transform.offset, unit_or(transform.linear * kForward, kForward)};
    check_reach(object, object.origin);
    if (parent) object.tags = scene_.objects[*parent].tags;
    object.tags.light = 0;
    if (const auto lamp = lamps_.find(object.name); lamp != lamps_.end()) {
      object.lamp = lamp->second;
      object.tags.light = kUsualLight;
    }
    for (unsigned i = 0; node.mMetaData != nullptr && i < node.mMetaData->mNumProperties; ++i) {
      read_tag(object, plain_name(node.mMetaData->mKeys[i].C_Str()), node.mMetaData->mValues[i]);
    }
    for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
      add_faces(object, *source_.mMeshes[mesh], transform);
    }
    const std::size_t index = scene_.objects.size();
    scene_.objects.push_back(std::move(object));
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) add(*child, index, transform);
  }

  /// Other properties are left alone, as add-ons keep theirs here too.
  void read_tag(Object& object, const std::string& key, const aiMetadataEntry& entry) const {
    const auto number = [&](double most) {
      const std::optional<double> value = number_of(entry);
      if (value && *value >= 0 && *value <= most) return static_cast<float>(*value);
      fail(object, std::format("needs a number from 0 to {} for its property {}", most, key));
    };
    Tags& tags = object.tags;
    for (const auto& [name, flag] : {std::pair("water", &tags.water),
                                     {"lava", &tags.lava},
                                     {"convex", &tags.convex},
                                     {"climbable", &tags.climbable},
                                     {"decoration", &tags.decoration}}) {
      if (key == name) *flag = number(1) != 0;
    }
    if (key == "crease") tags.crease = number(180);
    if (key == "strength") tags.strength = number(100);
    if (key == "light") tags.light = number(200) == 1 ? kUsualLight : number(200);  // A new property starts as 1.
    if (key != "material") return;
    if (entry.mType != AI_AISTRING) fail(object, "needs a name from the palette for its property material");
    tags.material = static_cast<const aiString*>(entry.mData)->C_Str();
  }

  void check_reach(const Object& object, Vec3 point) const {
    if (glm::all(glm::lessThanEqual(glm::abs(point), Vec3(recipe::kMaxReach)))) return;
    fail(object, std::format("reaches over the limit of {} m from the origin", recipe::kMaxReach));
  }

  void add_faces(Object& object, const aiMesh& mesh, const Transform& transform) {
    triangles_ += mesh.mNumFaces;
    if (triangles_ > kMaxTriangles) fail(object, std::format("passes the limit of {} triangles", kMaxTriangles));
    for (const aiFace& source : std::span(mesh.mFaces, mesh.mNumFaces)) {
      if (source.mNumIndices != 3) continue;
      Triangle& corners = object.faces.emplace_back(Triangle(), mesh.mMaterialIndex).corners;
      for (int i = 0; i < 3; ++i) {
        const aiVector3D& point = mesh.mVertices[source.mIndices[i]];
        corners[i] = transform * Vec3(point.x, point.y, point.z);
        check_reach(object, corners[i]);
      }
      if (transform.mirrors()) std::swap(corners[1], corners[2]);
    }
  }

  const std::filesystem::path& file_;
  const aiScene& source_;
  Scene scene_;
  std::map<std::string, Vec3> lamps_;  // By the object's name.
  std::size_t triangles_ = 0;
};

}  // namespace

Scene read_scene(const std::filesystem::path& file) {
  Assimp::Importer importer;
  keep_only_gltf(importer);
  importer.SetIOHandler(new Confined(read_package(file)));
  const aiScene* source = importer.ReadFile(kMainFile, 0);  // Its post-processing would use libm.
  if (source == nullptr || source->mRootNode == nullptr) {
    throw UserError({file.string()}, std::format("this is not sound glTF: {:?}", importer.GetErrorString()));
  }
  return Flattener(file, *source).flatten();
}

std::string plain_name(std::string_view name) {
  const std::size_t stem = name.find_last_not_of("0123456789");
  if (stem != std::string_view::npos && name[stem] == '.') name = name.substr(0, stem);
  std::string plain(name);
  for (char& letter : plain) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (letter == ' ' || letter == '-' || letter == '.') letter = '_';
  }
  return plain;
}

}  // namespace neonhold::gltf
