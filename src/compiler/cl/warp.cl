// `shuffle_xor` of shuffle.cl or sub_group.cl, for any scalar.

HELPER T FOR_T(shuffle_xor)(T value, int distance) {
#if BITS == 64
  const uint2 words = as_uint2(value);
  return AS(T, (uint2)(shuffle_xor(words.x, distance), shuffle_xor(words.y, distance)));
#else
  return AS(T, shuffle_xor(as_uint(value), distance));
#endif
}
