// A model's faces and edges. src/render/shader_data.hpp has the same structs.
struct Vertex {
  vec3 position;
  uint part;
  vec3 normal;
  uint surface;
  vec3 color;
  float shine;  // A plain face's fill, or a glowing one's glow.
};

layout(binding = 2) readonly buffer Vertices { Vertex vertices[]; };

struct Edge {
  vec3 from;
  uint part;
  vec3 to;
  float width;
  vec3 color;
  float detail;  // 1 if distant copies leave it out.
};

layout(binding = 3) readonly buffer Edges { Edge edges[]; };

vec3 rotate(vec4 quaternion, vec3 point) {
  return point + 2 * cross(quaternion.xyz, cross(quaternion.xyz, point) + quaternion.w * point);
}
