#include "render/meshes.hpp"

#include <algorithm>

namespace neonhold::render {
namespace {

constexpr std::uint32_t kCoarseEdges = 64;
constexpr std::uint32_t kMinQuads = 2048;  // Enough for a ball.

Vertex vertex_of(const MeshVertex& vertex, const Material& material) {
  const bool lit = is_lit(material.surface);
  return {vertex.position, vertex.part,
          vertex.normal,   static_cast<std::uint32_t>(material.surface),
          material.color,  lit ? material.fill : material.glow};
}

std::vector<Edge> edges_of(const Model& model, const Catalog<Material>& palette) {
  std::vector<Edge> edges;
  for (const MeshEdge& edge : model.edges) {
    const Material& material = palette[edge.material];
    if (material.edge_width > 0)
      edges.push_back({edge.from, edge.part, edge.to, material.edge_width, light_of(material)});
  }
  // Lengths are rounded to centimetres, so that equal edges keep the recipe's order.
  std::ranges::stable_sort(edges, std::greater{},
                           [](const Edge& edge) { return std::round(glm::distance(edge.from, edge.to) * 100); });
  for (std::size_t i = kCoarseEdges; i < edges.size(); ++i) edges[i].detail = 1;
  return edges;
}

float radius_of(const Model& model) {
  float squared = 0;
  for (const MeshVertex& vertex : model.vertices) squared = std::max(squared, length_squared(vertex.position));
  for (const MeshEdge& edge : model.edges)
    squared = std::max({squared, length_squared(edge.from), length_squared(edge.to)});
  return std::sqrt(squared);
}

std::vector<std::uint32_t> quad_indices(const std::vector<Mesh>& meshes) {
  std::uint32_t quads = kMinQuads;
  for (const Mesh& mesh : meshes) quads = std::max(quads, mesh.edges.count);
  std::vector<std::uint32_t> indices;
  for (std::uint32_t quad = 0; quad < quads; ++quad) {
    for (const std::uint32_t corner : {0, 1, 2, 2, 1, 3}) indices.push_back(quad * 4 + corner);
  }
  return indices;
}

template <class Item>
gpu::Buffer upload(const gpu::Device& device, const std::vector<Item>& items) {
  return {device, std::as_bytes(std::span(items))};
}

template <class Item>
gpu::Commands::Range append(std::vector<Item>& all, const std::vector<Item>& more) {
  all.append_range(more);
  return {static_cast<std::uint32_t>(all.size() - more.size()), static_cast<std::uint32_t>(more.size())};
}

}  // namespace

struct Meshes::Geometry {
  Geometry(const Content& content, const Model& boxes, const Model& horizon) {
    for (const ModelId id : content.models.ids()) add(content.models[id], content.palette);
    add(boxes, content.palette);
    add(horizon, content.palette);
  }

  void add(const Model& model, const Catalog<Material>& palette) {
    std::vector<Vertex> corners;
    corners.reserve(model.vertices.size());
    for (const MeshVertex& vertex : model.vertices) corners.push_back(vertex_of(vertex, palette[vertex.material]));
    const auto lines = append(edges, edges_of(model, palette));
    meshes.push_back({append(vertices, corners), lines, std::min(lines.count, kCoarseEdges), radius_of(model)});
  }

  std::vector<Mesh> meshes;
  std::vector<Vertex> vertices;
  std::vector<Edge> edges;
};

Meshes::Meshes(const gpu::Device& device, const Content& content, const Model& boxes, const Model& horizon)
    : Meshes(device, Geometry(content, boxes, horizon)) {}

Meshes::Meshes(const gpu::Device& device, const Geometry& geometry)
    : meshes_(geometry.meshes),
      vertices_(upload(device, geometry.vertices)),
      edges_(upload(device, geometry.edges)),
      quad_indices_(upload(device, quad_indices(meshes_))) {}

void Meshes::bind(const gpu::Commands& commands) const {
  commands.bind(binding::kVertices, vertices_);
  commands.bind(binding::kEdges, edges_);
  commands.bind_indices(quad_indices_);
}

}  // namespace neonhold::render
