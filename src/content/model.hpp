#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/catalog.hpp"
#include "core/math.hpp"

// What a recipe or a glTF file builds: the picture, the collision and the moving parts, all in the model's own space.
namespace neonhold {

struct Blueprint;

/// Three in a row make a triangle, counter-clockwise seen from outside.
struct MeshVertex {
  Vec3 position;
  Vec3 normal;
  MaterialId material;
  std::uint16_t part = 0;
};

struct MeshEdge {
  Vec3 from;
  Vec3 to;
  MaterialId material;
  std::uint16_t part = 0;
};

/// A convex piece of collision: the hull of these points.
struct Solid {
  std::vector<Vec3> points;
};

/// Lights the fog and nearby faces.
struct Light {
  Vec3 at;
  MaterialId material;
  float radius = 10;  // m
  float strength = 1;
};

/// A piece that moves on its own. Part 0 is the whole model, and a parent comes before its children.
struct ModelPart {
  std::string name;
  Vec3 pivot;
  std::uint16_t parent = 0;
};

/// A named point that moves with a part, such as a weapon's "muzzle".
struct ModelMarker {
  std::string name;
  Vec3 at;
  std::uint16_t part = 0;
};

struct Keyframe {
  float time = 0;  // s
  Vec3 move;       // m, from the rest position.
  Vec3 turn;       // [pitch, yaw, roll] about the part's pivot.
};

struct AnimationTrack {
  std::uint16_t part = 0;
  std::vector<Keyframe> keys;  // In order of time.
};

struct Animation {
  std::string name;
  float seconds = 1;
  bool loop = false;
  std::vector<AnimationTrack> tracks;
};

struct Model {
  std::vector<MeshVertex> vertices;
  std::vector<MeshEdge> edges;
  std::vector<Solid> solids;
  std::vector<Light> lights;
  std::vector<ModelPart> parts{ModelPart{"root"}};
  std::vector<ModelMarker> markers;
  std::vector<Animation> animations;
  std::shared_ptr<const Blueprint> blueprint;  // What else a glTF file says. Null for a recipe.
};

}  // namespace neonhold
