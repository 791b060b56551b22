// Prices European options. The formula is written once, for doubles and for tensors alike; on
// tensors, the calls and the puts together become one kernel.

#include <clade/clade.hpp>

#include "example.hpp"

#include <numbers>
#include <utility>

namespace {

using namespace clade;

constexpr double rate = 0.02;
constexpr double volatility = 0.3;

template <class Real>
Real normal_cdf(const Real& x) {
  return 0.5 * erfc(-x / std::numbers::sqrt2);
}

// The prices of a call and of a put.
template <class Real>
std::pair<Real, Real> prices(const Real& spot, const Real& strike, const Real& years) {
  const Real spread = volatility * sqrt(years);
  const Real discounted = strike * exp(-rate * years);
  const Real d1 = log(spot / discounted) / spread + spread / 2;
  const Real call = spot * normal_cdf(d1) - discounted * normal_cdf(d1 - spread);
  return {call, call - spot + discounted};
}

}  // namespace

int main() {
  const Shape shape{100'000};
  const Tensor spot = 5 + 25 * random_uniform(shape, 1);
  const Tensor strike = 1 + 99 * random_uniform(shape, 2);
  const Tensor years = 0.25 + 9.75 * random_uniform(shape, 3);
  eval(spot, strike, years);

  const auto [calls, puts] = prices(spot, strike, years);
  const std::uint64_t before = counters().launches;
  eval(calls, puts);
  const std::uint64_t launches = counters().launches - before;

  const std::vector<float> spots = spot.to_vector<float>();
  const std::vector<float> strikes = strike.to_vector<float>();
  const std::vector<float> terms = years.to_vector<float>();
  std::vector<double> host_calls(spots.size());
  std::vector<double> host_puts(spots.size());
  for (std::size_t i = 0; i < spots.size(); ++i) {
    std::tie(host_calls[i], host_puts[i]) = prices<double>(spots[i], strikes[i], terms[i]);
  }
  return example::check(launches == 1 &&
                            example::are_close(calls.to_vector<float>(), host_calls, 1e-3) &&
                            example::are_close(puts.to_vector<float>(), host_puts, 1e-3),
                        "one kernel gives the host's prices to a tenth of a cent");
}
