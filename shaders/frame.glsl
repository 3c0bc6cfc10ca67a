#ifndef FRAME_GLSL
#define FRAME_GLSL

// What every scene shader knows. src/render/shader_data.hpp has the same structs.
#extension GL_EXT_multiview : require

const float kTau = 6.2831853;
const float kNear = 0.05;     // m
const float kFogReach = 220;  // m that the froxels cover.
const int kMaxFlashLights = 8;

struct Eye {
  mat4 world_to_clip;
  vec4 position;
  vec4 ray_corner;  // The ray through uv is ray_corner + u * ray_across + v * ray_down.
  vec4 ray_across;
  vec4 ray_down;
};

layout(binding = 0) uniform Lens {
  Eye eyes[2];
  vec2 size;          // Pixels.
  float focal;        // Pixels that 1 m covers, 1 m away.
  float depth_shift;  // The share of the way to the near plane.
  float floor_clip;   // 1 hides what is under the floor.
  float mirrored;     // 1 while drawing the floor's reflection.
}
lens;

struct FlashLight {
  vec3 at;
  float radius;
  vec3 color;
};

layout(binding = 1) uniform World {
  vec3 floor_color;
  float floor_reach;  // m from the centre to a side. 0 with a terrain in its place.
  vec3 lava_color;
  float lava_radius;
  vec3 sky_color;
  float time;
  vec3 haze_color;
  float fog_density;  // A metre.
  vec3 eclipse_color;
  float reflectivity;
  vec3 volume_origin;
  float volume_cell;
  vec3 volume_scale;  // From metres to texture coordinates.
  int light_count;
  vec3 to_sun;
  float dusk;  // 1 under a sun, whose colour is `eclipse_color`.
  vec3 horizon_color;
  float mirror_height;
  FlashLight lights[kMaxFlashLights];
  float eye_count;
}
world;

vec3 ray_through(int eye, vec2 uv) {
  return lens.eyes[eye].ray_corner.xyz + uv.x * lens.eyes[eye].ray_across.xyz + uv.y * lens.eyes[eye].ray_down.xyz;
}

float square(float value) { return value * value; }
float saturate(float value) { return clamp(value, 0, 1); }
float peak(vec3 color) { return max(color.r, max(color.g, color.b)); }

// The share of light that crosses this much fog. It is the same on every quality.
float transmittance(float range) { return exp(-range * world.fog_density); }

// Enemies and their effects sink into the fog faster than scenery does, and are gone by about 60 m.
float enemy_visibility(float range) { return exp(-square(square(range * world.fog_density * 1.64))); }

#endif
