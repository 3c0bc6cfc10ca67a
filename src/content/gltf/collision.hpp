#pragma once

#include <vector>

#include "content/arena.hpp"
#include "content/gltf/mesh.hpp"

namespace neonhold::gltf {

/// A convex piece is one solid. Any other gets a thin slab behind each flat patch, so that its doorways stay open.
/// With `convex`, every piece is taken as its hull.
void add_solids(std::vector<Solid>& solids, const Mesh& mesh, bool convex);

/// The hull of a piece, given some thickness if it is flat.
Solid hull_of(const Mesh& mesh, const Mesh::Piece& piece);

/// A snug box round a piece, with its y as nearly upright as can be.
Box box_round(const Mesh& mesh, const Mesh::Piece& piece);

}  // namespace neonhold::gltf
