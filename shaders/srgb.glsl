vec3 to_srgb(vec3 light) {
  return mix(1.055 * pow(light, vec3(1 / 2.4)) - 0.055, light * 12.92, lessThan(light, vec3(0.0031308)));
}

vec3 from_srgb(vec3 code) {
  return mix(pow((code + 0.055) / 1.055, vec3(2.4)), code / 12.92, lessThan(code, vec3(0.04045)));
}
