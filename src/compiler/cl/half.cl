// The 16-bit formats, held as ushort. Every device can convert them, whether or not it computes
// with them.

HELPER T FOR_T(from_f16)(LIKE_T(ushort) bits) {
  return LIKE_T(vload_half)(0, (const private half*)&bits);
}

HELPER LIKE_T(ushort) FOR_T(to_f16)(T value) {
  LIKE_T(ushort) bits;
  CLADE_PASTE(LIKE_T(vstore_half), _rte)(value, 0, (private half*)&bits);
  return bits;
}

HELPER T FOR_T(from_bf16)(LIKE_T(ushort) bits) { return AS(T, CONVERT(U, bits) << 16); }

HELPER LIKE_T(ushort) FOR_T(to_bf16)(T value) {
  const U bits = AS(U, value);
  const U to_nearest_even = (bits + 0x7fffu + (bits >> 16 & 1u)) >> 16;
  return CONVERT(LIKE_T(ushort), value != value ? (U)(0x7fc0) : to_nearest_even);
}
