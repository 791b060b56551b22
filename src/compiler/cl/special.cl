// The special functions that OpenCL C lacks.

#if BITS == 32
// Minimax fits of erfinv(a) / a, within 2e-7, in the variables that M. Giles proposed in
// "Approximating the erfinv function".
HELPER T FOR_T(erfinv)(T a) {
  const T depth = -FOR_T(log)((1.0f - a) * (1.0f + a));
  const T c = depth - 2.5f;
  T central = c * 2.85349344e-08f + 3.43709019e-07f;
  central = central * c - 3.52887128e-06f;
  central = central * c - 4.39662062e-06f;
  central = central * c + 0.000218602276f;
  central = central * c - 0.00125370792f;
  central = central * c - 0.00417770771f;
  central = central * c + 0.246640727f;
  central = central * c + 1.50140941f;
  if (ANY_LANE(depth >= 5.0f)) {
    const T t = FOR_T(sqrt)(fmax(depth, (T)(5.0f))) - 3.0f;
    T tail = t * -0.000195355926f + 0.000100988953f;
    tail = tail * t + 0.00134243013f;
    tail = tail * t - 0.00367417629f;
    tail = tail * t + 0.00574246142f;
    tail = tail * t - 0.00762196584f;
    tail = tail * t + 0.00943850726f;
    tail = tail * t + 1.00167406f;
    tail = tail * t + 2.83297682f;
    central = depth == (T)(INFINITY) ? depth : depth >= 5.0f ? tail : central;
  }
  return a * central;
}

// The normal distribution function. As 1 + erf it would lose its digits below zero, and drivers'
// erfc is slow, so this is a minimax fit of the tail over exp(-a^2 / 2), within 2e-7.
HELPER T FOR_T(normal_cdf)(T a) {
#if CLADE_PTX
  const T t = FOR_T(rough_reciprocal)(0.25f * fabs(a) + 1.0f);
#else
  const T t = 1.0f / (0.25f * fabs(a) + 1.0f);
#endif
  const T c = t - 0.625f;
  T fit = c * 0.0168910306f + 0.030481888f;
  fit = fit * c - 0.0292566922f;
  fit = fit * c - 0.0923652351f;
  fit = fit * c + 0.00334244338f;
  fit = fit * c + 0.262896508f;
  fit = fit * c + 0.500661552f;
  fit = fit * c + 0.550620258f;
  fit = fit * c + 0.420168608f;
  fit = fit * c + 0.233653024f;
  const T tail = FOR_T(multiply)(FOR_T(exp)(-0.5f * a * a), t * fit);
  return a < 0 ? tail : 1.0f - tail;
}
#else
// Winitzki's approximation, which is within 0.2%, and then Halley's method.
HELPER T FOR_T(erfinv)(T a) {
  const T y = fabs(a);
  const T depth = -log((1.0 - y) * (1.0 + y));
  const T middle = 2 / (M_PI * 0.147) - 0.5 * depth;
  // That cancels near zero, where the Taylor series starts off better.
  T root = y < 0.5 ? y / M_2_SQRTPI * (1.0 + M_PI / 12 * y * y)
                   : sqrt(sqrt(middle * middle + depth / 0.147) - middle);
#pragma unroll 1
  for (int step = 0; step < 3; ++step) {
    const T excess = y < 0.5 ? erf(root) - y : (1.0 - y) - erfc(root);
    const T newton = excess / M_2_SQRTPI * exp(root * root);
    root -= newton / (1.0 + root * newton);
  }
  return copysign(y == 1.0 ? (T)(INFINITY) : root, a);
}

HELPER T FOR_T(normal_cdf)(T a) { return 0.5 * erfc(a * -M_SQRT1_2); }
#endif

// Far below zero the weight is 0, which an infinity must not turn into NaN.
HELPER T FOR_T(gelu)(T a) {
  return FOR_T(multiply)(a < -100 ? (T)(-100) : a, FOR_T(normal_cdf)(a));
}
