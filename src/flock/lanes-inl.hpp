// Vector arithmetic for the kernels. Included once for each Highway target, inside its namespace.
// Only operations that round alike on every target: no MulAdd and no approximate reciprocal.

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<float> kFloats;
inline constexpr hn::ScalableTag<std::int32_t> kInts;
using Floats = hn::Vec<decltype(kFloats)>;
using Ints = hn::Vec<decltype(kInts)>;
using Mask = hn::Mask<decltype(kFloats)>;

HWY_INLINE Floats all(float value) { return hn::Set(kFloats, value); }
HWY_INLINE Floats load(const std::vector<float>& array, Slot slot) { return hn::LoadU(kFloats, array.data() + slot); }
HWY_INLINE void store(std::vector<float>& array, Slot slot, Floats v) { hn::StoreU(v, kFloats, array.data() + slot); }
HWY_INLINE Floats pick(Mask mask, Floats yes, Floats no) { return hn::IfThenElse(mask, yes, no); }
// Min and Max differ between targets in the sign of a zero. A comparison does not.
HWY_INLINE Floats least(Floats a, Floats b) { return pick(a < b, a, b); }
HWY_INLINE Floats most(Floats a, Floats b) { return pick(a > b, a, b); }
HWY_INLINE Floats clamp(Floats v, float low, float high) { return least(most(v, all(low)), all(high)); }

template <class Word>
HWY_INLINE Ints load_words(const Word* words) {
  static_assert(sizeof(Word) == sizeof(std::int32_t));
  return hn::LoadU(kInts, reinterpret_cast<const std::int32_t*>(words));
}
HWY_INLINE Mask equal(Ints a, Ints b) { return hn::RebindMask(kFloats, a == b); }
HWY_INLINE Mask is(Ints motions, Motion motion) { return equal(motions, hn::Set(kInts, static_cast<int>(motion))); }
HWY_INLINE Floats low_half(Ints words) { return hn::ConvertTo(kFloats, hn::ShiftRight<16>(hn::ShiftLeft<16>(words))); }
HWY_INLINE Floats high_half(Ints words) { return hn::ConvertTo(kFloats, hn::ShiftRight<16>(words)); }

struct Floats3 {
  Floats x, y, z;
};

HWY_INLINE Floats3 operator+(const Floats3& a, const Floats3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
HWY_INLINE Floats3 operator-(const Floats3& a, const Floats3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
HWY_INLINE Floats3 operator*(const Floats3& v, Floats factor) { return {v.x * factor, v.y * factor, v.z * factor}; }
HWY_INLINE Floats dot(const Floats3& a, const Floats3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
/// Never quite 0, so that it can divide.
HWY_INLINE Floats length(const Floats3& v) { return hn::Sqrt(dot(v, v) + all(1e-8F)); }
HWY_INLINE Floats3 pick(Mask mask, const Floats3& yes, const Floats3& no) {
  return {pick(mask, yes.x, no.x), pick(mask, yes.y, no.y), pick(mask, yes.z, no.z)};
}
HWY_INLINE Floats3 load(const Vectors& v, Slot slot) { return {load(v.x, slot), load(v.y, slot), load(v.z, slot)}; }
HWY_INLINE Floats3 load_level(const Vectors& v, Slot slot) { return {load(v.x, slot), all(0), load(v.z, slot)}; }
HWY_INLINE void store_level(Vectors& array, Slot slot, const Floats3& v) {
  store(array.x, slot, v.x);
  store(array.z, slot, v.z);
}
HWY_INLINE void store(Vectors& array, Slot slot, const Floats3& v) {
  store_level(array, slot, v);
  store(array.y, slot, v.y);
}

HWY_INLINE void leave_over(Leftovers& leftovers, Mask mask, Slot slot) {
  if (hn::AllFalse(kFloats, mask)) return;
  auto* next = reinterpret_cast<std::int32_t*>(leftovers.slots.data() + leftovers.count);
  const auto count = hn::CountTrue(kFloats, mask);
  hn::StoreU(hn::Compress(hn::Iota(kInts, slot), hn::RebindMask(kInts, mask)), kInts, next);
  leftovers.count += count;
}
