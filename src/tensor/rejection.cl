// Draws by rejection, in the type `Real`. Each attempt takes a block of Philox's words, whose counter
// is the element's position, the distribution's sequence and the attempt. The loops are bounded, but
// no element of any tensor is likely to reach a bound.

#include <clade/philox.cl>

#define MOST_ATTEMPTS 64

static uint4 attempt_words(ulong seed, long position, uint sequence, uint attempt) {
  return clade_philox((uint4)((uint)position, (uint)(position >> 32), sequence, attempt), seed);
}

// Above 0, and 1 only where `Real` rounds it so.
static Real open_uniform(uint word) { return ((Real)word + (Real)0.5f) * (Real)0x1p-32f; }

// log(1 + x) - x, without the cancellation.
static Real log1p_less_x(Real x) {
  if (fabs(x) > (Real)0.1f) return log1p(x) - x;
  const Real r = x / (2 + x);
  const Real s = r * r;
  return r * (2 * s * (1 / (Real)3 + s * (1 / (Real)5 + s * (1 / (Real)7 + s / 9))) - x);
}

// Marsaglia and Tsang, 2000. Below 1, a draw for alpha + 1 is scaled by a uniform's root.
static Real draw_gamma(ulong seed, long position, uint sequence, Real alpha) {
  const Real d = (alpha < 1 ? alpha + 1 : alpha) - 1 / (Real)3;
  const Real c = 1 / (3 * sqrt(d));
  for (uint attempt = 0; attempt < MOST_ATTEMPTS; ++attempt) {
    const uint4 words = attempt_words(seed, position, sequence, attempt);
    const Real normal = sqrt(-2 * log(open_uniform(words.x))) * cospi(2 * open_uniform(words.y));
    const Real step = c * normal;
    if (step <= -1) continue;
    // The cube of 1 + step, less 1.
    const Real excess = step * (3 + step * (3 + step));
    const Real cube = (1 + step) * (1 + step) * (1 + step);
    const Real u = open_uniform(words.z);
    const Real square = normal * normal;
    if (u < 1 - (Real)0.0331f * square * square || log(u) < square / 2 + d * log1p_less_x(excess)) {
      const Real scale = alpha == 0 ? 0 : alpha < 1 ? exp(log(open_uniform(words.w)) / alpha) : 1;
      return d * cube * scale;
    }
  }
  return alpha;
}

// Counts the arrivals within `rate`, by Knuth's product of uniforms.
static long draw_small_poisson(ulong seed, long position, uint sequence, Real rate) {
  const Real least = exp(-rate);
  Real product = 1;
  long count = 0;
  for (uint attempt = 0; attempt < MOST_ATTEMPTS && product > least; ++attempt) {
    const uint4 words = attempt_words(seed, position, sequence, attempt);
    count += (product *= open_uniform(words.x)) > least;
    count += (product *= open_uniform(words.y)) > least;
    count += (product *= open_uniform(words.z)) > least;
    count += (product *= open_uniform(words.w)) > least;
  }
  return count;
}

// The logarithm of the probability of `rate + distance`, by Stirling's series.
static Real log_poisson(Real rate, Real distance, Real count) {
  if (count < 8) return count * log(rate) - rate - lgamma(count + 1);
  const Real x = distance / rate;
  const Real deviance = count * log1p_less_x(x) + distance * x;
  return -deviance - log(2 * acos((Real)-1) * count) / 2 - (1 - 1 / (30 * count * count)) / (12 * count);
}

// Hormann's transformed rejection with squeeze, 1993. It works on the distance from the whole part of
// the rate, which `Real` holds however large that is.
static long draw_poisson(ulong seed, long position, uint sequence, Real rate) {
  if (!(rate >= 10)) return draw_small_poisson(seed, position, sequence, rate);
  const long whole = convert_long_sat(rate);
  const Real fraction = rate - floor(rate);
  const Real b = (Real)0.931f + (Real)2.53f * sqrt(rate);
  const Real a = (Real)0.02483f * b - (Real)0.059f;
  const Real hat = (Real)1.1239f + (Real)1.1328f / (b - (Real)3.4f);
  const Real squeeze = (Real)0.9277f - (Real)3.6224f / (b - 2);
  for (uint attempt = 0; attempt < MOST_ATTEMPTS; ++attempt) {
    const uint4 words = attempt_words(seed, position, sequence, attempt);
    const Real u = open_uniform(words.x) - (Real)0.5f;
    const Real v = open_uniform(words.y);
    const Real margin = (Real)0.5f - fabs(u);
    const Real offset = floor((2 * a / margin + b) * u + fraction + (Real)0.43f);
    if (margin >= (Real)0.07f && v <= squeeze) return whole + (long)offset;
    const Real count = floor(rate) + offset;
    if (count < 0 || (margin < (Real)0.013f && v > margin)) continue;
    if (log(v * hat / (a / (margin * margin) + b)) <= log_poisson(rate, offset - fraction, count))
      return whole + (long)offset;
  }
  return whole;
}
