#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "content/terrain.hpp"

// A glTF file as a flat list of objects, with every transform applied.
namespace neonhold::gltf {

/// A material as the file has it.
struct Paint {
  std::string name;
  std::optional<Vec3> color;  // Linear. None for faces with no material.
  bool emissive = false;
};

/// An object's custom properties. Children inherit all but `light`.
struct Tags {
  bool water = false;
  bool lava = false;
  bool climbable = false;
  bool decoration = false;
  bool convex = false;
  std::optional<float> crease;  // Degrees.
  float light = 0;              // m that it lights.
  float strength = 1;
  std::string material;
};

struct Face {
  Triangle corners;  // Counter-clockwise from the front, also under a mirroring transform.
  std::size_t paint = 0;
};

struct Object {
  std::string name;
  std::optional<std::size_t> parent;  // It comes earlier.
  Vec3 origin;
  Vec3 forward;
  Tags tags;
  std::vector<Face> faces;
  std::optional<Vec3> lamp;  // Its colour, if it is one.
};

struct Scene {
  std::vector<Paint> paints;
  std::vector<Object> objects;
};

/// Throws UserError.
Scene read_scene(const std::filesystem::path& file);

/// As the game spells it: "Gate North.001" is "gate_north".
std::string plain_name(std::string_view name);

}  // namespace neonhold::gltf
