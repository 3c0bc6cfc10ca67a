#include "content/gltf/package.hpp"

#include <charconv>
#include <format>
#include <nlohmann/json.hpp>

#include "content/gltf/limits.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

namespace neonhold::gltf {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr std::size_t kGlbHeader = 12;  // Bytes: "glTF", the version, the length.
constexpr std::size_t kChunkHeader = 8;
constexpr int kFloat = 5126;  // glTF's codes.
constexpr int kTriangles = 4;

/// Gives a table with only these of its keys.
Json only(Json& table, std::initializer_list<const char*> keys) {
  Json kept = Json::object();
  for (const char* key : keys) {
    if (table.contains(key)) kept[key] = std::move(table[key]);
  }
  return kept;
}

/// Undoes a URI's %20.
std::string decoded(std::string_view uri) {
  std::string path;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    unsigned char byte = uri[i];
    if (byte == '%' && i + 2 < uri.size() &&
        std::from_chars(&uri[i + 1], &uri[i + 2] + 1, byte, 16).ec == std::errc()) {
      i += 2;
    }
    path += static_cast<char>(byte);
  }
  return path;
}

/// Counts what a text holds, and how deep, without building it.
bool is_modest(std::string_view json) {
  int depth = 0;
  std::size_t values = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < json.size() && depth <= kMaxDepth; ++i) {
    const char letter = json[i];
    i += letter == '\\' ? 1 : 0;
    quoted = quoted != (letter == '"');
    if (quoted) continue;
    depth += (letter == '[' || letter == '{' ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0);
    values += letter == ',' || letter == '[' || letter == '{' ? 1 : 0;
  }
  return depth <= kMaxDepth && values <= kMaxValues;
}

class Reader {
 public:
  explicit Reader(const fs::path& file) : file_(file), folder_(fs::canonical(file.parent_path())) {}

  Package read() {
    const std::string bytes = read_inside(file_.filename().string());
    const std::string_view text = bytes.starts_with("glTF") ? open_glb(bytes) : bytes;
    if (!is_modest(text)) fail(std::format("over the limit of {} values, or {} deep", kMaxValues, kMaxDepth));
    Json whole = Json::parse(text);
    check_version(whole);
    json_ = only(whole, {"asset", "scene", "scenes", "nodes", "meshes", "materials", "accessors", "bufferViews",
                         "buffers", "extensions", "extensionsUsed"});
    for (Json& buffer : list("buffers")) take_buffer(buffer);
    trim_materials();
    for (Json& mesh : list("meshes")) trim_mesh(mesh);
    check_tree();
    package_[kMainFile] = json_.dump();
    return std::move(package_);
  }

 private:
  [[noreturn]] void fail(const std::string& problem) const { throw UserError({file_.string()}, problem); }

  void limit(std::size_t count, std::size_t most, std::string_view what) const {
    if (count > most) fail(std::format("over the limit of {} {}", most, what));
  }

  Json::array_t& list(const char* key) { return json_.emplace(key, Json::array()).first->get_ref<Json::array_t&>(); }

  std::string read_inside(const std::string& relative) {
    std::error_code unreadable;
    const fs::path path = fs::weakly_canonical(folder_ / relative, unreadable);
    if (!unreadable && std::ranges::mismatch(folder_, path).in1 != folder_.end()) {
      fail(std::format("{:?} leads out of the models folder", relative));
    }
    if (!fs::is_regular_file(path, unreadable)) fail(std::format("the file {:?} is missing", relative));
    bytes_ += fs::file_size(path);
    if (bytes_ > kMaxBytes) fail(std::format("over the limit of {} MiB", kMaxBytes >> 20));
    return read_file(path, kMaxBytes);
  }

  std::string_view take(std::string_view& bytes, std::size_t count) const {
    if (bytes.size() < count) fail("the file is cut short");
    return std::exchange(bytes, bytes.substr(count)).substr(0, count);
  }

  std::string_view take_chunk(std::string_view& bytes) const {
    std::uint32_t length = 0;
    take(bytes, kChunkHeader).copy(reinterpret_cast<char*>(&length), sizeof(length));
    return take(bytes, length);
  }

  /// Gives its JSON.
  std::string_view open_glb(std::string_view bytes) {
    take(bytes, kGlbHeader);
    const std::string_view json = take_chunk(bytes);
    if (!bytes.empty()) own_buffer_ = take_chunk(bytes);
    return json;
  }

  void check_version(const Json& whole) const {
    if (!whole.at("asset").at("version").get<std::string>().starts_with("2.")) fail("only glTF 2 can be read");
    for (const std::string& needed : whole.value("extensionsRequired", std::vector<std::string>())) {
      if (needed.contains("mesh")) fail(std::format("it needs {:?}; export it without compression", needed));
    }
  }

  void take_buffer(Json& buffer) {
    const std::string uri = buffer.value("uri", "");
    const auto length = buffer.at("byteLength").get<std::size_t>();
    if (length > kMaxBytes) fail(std::format("a buffer is over the limit of {} MiB", kMaxBytes >> 20));
    if (uri.starts_with("data:")) return;
    std::string bytes = uri.empty() ? std::string(std::exchange(own_buffer_, {})) : read_inside(decoded(uri));
    if (bytes.size() < length) fail(uri.empty() ? "the file is cut short" : std::format("{:?} is cut short", uri));
    const std::string name = std::format("{}.bin", package_.size());
    package_[name] = std::move(bytes);
    buffer = {{"uri", name}, {"byteLength", length}};
  }

  void trim_materials() {
    limit(list("materials").size(), kMaxMaterials, "materials");
    for (Json& material : list("materials")) {
      material = only(material, {"name", "emissiveFactor", "pbrMetallicRoughness"});
      material["pbrMetallicRoughness"] = only(material["pbrMetallicRoughness"], {"baseColorFactor"});
    }
  }

  /// Gives the count of its elements.
  std::size_t check_accessor(const Json& index, std::string_view type) {
    const Json& accessor = json_.at("accessors").at(index.get<std::size_t>());
    const bool points = type == "VEC3";
    const int component = accessor.at("componentType").get<int>();
    const Json& view = json_.at("bufferViews").at(accessor.at("bufferView").get<std::size_t>());
    const auto count = accessor.at("count").get<std::size_t>();
    limit(count / 3, kMaxTriangles, "triangles");
    const std::size_t size = points ? 12 : std::size_t{1} << std::clamp((component - 5120) / 2, 0, 2);
    const auto stride = std::max<std::size_t>(view.value("byteStride", 0U), size);
    const std::size_t end = accessor.value("byteOffset", 0U) + count * stride - (stride - size);
    if (accessor.at("type").get<std::string>() != type || points != (component == kFloat) || count == 0 ||
        accessor.contains("sparse") || end > view.at("byteLength").get<std::size_t>()) {
      fail("a mesh does not match its data");
    }
    return count;
  }

  void trim_mesh(Json& mesh) {
    mesh = only(mesh, {"primitives"});
    for (Json& primitive : mesh.at("primitives")) {
      primitive = only(primitive, {"attributes", "indices", "material", "mode"});
      primitive["attributes"] = only(primitive["attributes"], {"POSITION"});
      std::size_t corners = check_accessor(primitive["attributes"].at("POSITION"), "VEC3");
      points_ += corners;
      if (primitive.contains("indices")) corners = check_accessor(primitive["indices"], "SCALAR");
      triangles_ += primitive.value("mode", kTriangles) == kTriangles ? corners / 3 : corners;
      limit(std::max(triangles_, points_ / 3), kMaxTriangles, "triangles");
    }
  }

  void claim(const Json& children, int depth, std::vector<bool>& claimed) {
    for (const Json& child : children) {
      const auto index = child.get<std::size_t>();
      Json& node = json_.at("nodes").at(index);
      if (claimed[index]) fail("an object is inside itself, or has two parents");
      claimed[index] = true;
      limit(depth, kMaxDepth, "objects inside one another");
      node.erase("skin");
      node.erase("camera");
      if (node.contains("children")) claim(node["children"], depth + 1, claimed);
    }
  }

  void check_tree() {
    limit(list("nodes").size(), kMaxObjects, "objects");
    std::vector<bool> claimed(list("nodes").size());
    const Json roots = json_.at("scenes").at(json_.value("scene", 0U)).value("nodes", Json::array());
    claim(roots, 1, claimed);
    json_["scenes"] = Json::array({{{"nodes", roots}}});
    json_["scene"] = 0;
  }

  const fs::path& file_;
  fs::path folder_;
  Json json_;
  Package package_;
  std::string_view own_buffer_;  // A .glb file's.
  std::size_t bytes_ = 0;
  std::size_t points_ = 0;
  std::size_t triangles_ = 0;
};

}  // namespace

Package read_package(const fs::path& file) {
  try {
    return Reader(file).read();
  } catch (const Json::parse_error& error) {
    throw UserError({file.string()}, std::format("this is not glTF, or it is cut short at byte {}", error.byte));
  } catch (const Json::exception& error) {
    const std::string_view problem = error.what();  // It starts with "[its code] ".
    throw UserError({file.string()}, std::format("this is not sound glTF:{}", problem.substr(problem.find(']') + 1)));
  }
}

}  // namespace neonhold::gltf
