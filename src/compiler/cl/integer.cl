// Integer division, powers and shifts with NumPy's results, for scalars and vectors.

// `any`, without the branch for each lane that some drivers give it.
HELPER bool FOR_T(any_lane)(T mask) {
  const union {
    T whole;
    uint words[sizeof(T) / 4];
  } lanes = {mask};
  uint found = 0;
  for (uint i = 0; i < sizeof(T) / 4; ++i) found |= lanes.words[i];
  return found != 0;
}

HELPER T FOR_T(sign)(T a) { return min(max(a, (T)(-IS_SIGNED)), (T)(1)); }

// A CPU divides vectors only of floating-point numbers. Below 2^52, doubles truncate to the same.
HELPER T FOR_T(quotient)(T a, T b) {
#if CLADE_CPU && WIDTH > 1 && defined(cl_khr_fp64)
  if (BITS == 32 || !FOR_T(any_lane)(AS(T, (abs(a) | abs(b)) >> (BITS - 12)))) {
    return CONVERT(T, CONVERT(LIKE_T(double), a) / CONVERT(LIKE_T(double), b));
  }
#endif
  return a / b;
}

#if IS_SIGNED
// Dividing by 0 traps on CPUs, and so does dividing the lowest value by -1.
HELPER T FOR_T(floor_divide)(T a, T b) {
  const T divisor = (b == 0) | (b == -1) ? (T)(1) : b;
  const T truncated = FOR_T(quotient)(a, divisor);
  const T floored = (truncated * divisor != a) & ((a ^ divisor) < 0) ? truncated - 1 : truncated;
  return b == 0 ? (T)(0) : b == -1 ? AS(T, -AS(U, a)) : floored;
}
#else
HELPER T FOR_T(floor_divide)(T a, T b) {
  return b == 0 ? (T)(0) : FOR_T(quotient)(a, max(b, (T)(1)));
}
#endif

HELPER T FOR_T(remainder)(T a, T b) {
  return b == 0 ? (T)(0) : AS(T, AS(U, a) - AS(U, FOR_T(floor_divide)(a, b)) * AS(U, b));
}

// A negative exponent gives the exact result truncated: 0, unless the base is 1 or -1.
HELPER T FOR_T(pow)(T a, T b) {
  U result = (U)(1);
  U power = AS(U, a);
  for (U bits = abs(b); ANY_LANE(bits != 0); bits >>= 1) {
    result = (bits & 1) != 0 ? result * power : result;
    power *= power;
  }
  return (b < (T)(0)) & (abs(a) != 1) ? (T)(0) : AS(T, result);
}

// OpenCL takes the count modulo the width; NumPy shifts every bit out.
HELPER T FOR_T(shift_left)(T a, T b) {
  return AS(U, b) < BITS ? AS(T, AS(U, a) << AS(U, b)) : (T)(0);
}

HELPER T FOR_T(shift_right)(T a, T b) { return AS(U, b) < BITS ? a >> b : a >> (BITS - 1) >> 1; }
