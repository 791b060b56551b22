#include <clade/clade.hpp>

#include "support/features.hpp"

#include <gmock/gmock.h>

#include <bit>

namespace clade::test {
namespace {

using testing::ElementsAre;

constexpr std::string_view generators_source =
#include "generators.cl.inc"
    ;

class Generators : public testing::Test {
 protected:
  /// What a kernel writes to its first parameter.
  template <class T, class... Arguments>
  std::vector<T> run(const char* kernel, std::size_t items, std::size_t results,
                     const Arguments&... arguments) {
    const Buffer<T> out(shared_context(), results);
    queue_.launch(built_program(generators_source).kernel(kernel), Grid{items}, out, arguments...);
    return queue_.read(out);
  }

  Queue queue_{shared_context()};
  Stream stream_{queue_};
  Buffer<std::int64_t> seeds_{shared_context(),
                              std::vector<std::int64_t>{42, 0, -1, INT64_MIN, 0x123456789ABCDEF}};
};

// The expected values are from java.util.Random of OpenJDK 17.0.15.
TEST_F(Generators, JavaGivesTheKnownDrawsOfEachKind) {
  CLADE_SKIP_WITHOUT(Feature::fp64);
  EXPECT_THAT(
      run<std::int64_t>("java_one_of_each", 1, 7, JavaRandom(42)),
      ElementsAre(-1170105035, 0, 63, -5843495416241995736, std::bit_cast<std::int32_t>(0.3087194F),
                  std::bit_cast<std::int64_t>(0.9420735430282128), 1));
}

TEST_F(Generators, JavaMatchesOverLongRunsAndAwkwardBounds) {
  EXPECT_THAT(run<std::uint64_t>("java_hash_integers", 5, 5, seeds_),
              ElementsAre(0x4027d228773dcec7, 0xaec84ed35d147dc7, 0xd0842530f9a8add0,
                          0xaec84ed35d147dc7, 0xefbef57541a5748a));
}

TEST_F(Generators, JavaGaussiansMatchInEveryBit) {
  CLADE_SKIP_WITHOUT(Feature::fp64);
  EXPECT_THAT(run<std::uint64_t>("java_hash_gaussians", 5, 5, seeds_),
              ElementsAre(0x90b66559aa9e0dc3, 0xcd8487049f6571d5, 0x0205a28bf5bc868b,
                          0xcd8487049f6571d5, 0x669a767a4ef8a4c4));
  // Numbers near a power of two take a branch that few draws reach.
  const Buffer<double> rare(shared_context(),
                            std::vector{0.5, 0.25 + 0x1p-30, 1 - 0x1p-25, 0.5 - 0x1p-24, 0x1p-104});
  EXPECT_THAT(run<double>("java_logarithms", 5, 5, rare),
              ElementsAre(-0x1.62e42fefa39efp-1, -0x1.62e42fdfa39efp0, -0x1.0000004000001p-25,
                          -0x1.62e433efa3a2fp-1, -0x1.205966f2b4f12p6));
}

TEST_F(Generators, JavaGoesOnFromAStoredGenerator) {
  CLADE_SKIP_WITHOUT(Feature::fp64);
  const Buffer<JavaRandom> stored(shared_context(), std::vector{JavaRandom(42)});
  for (const double expected : {1.1419053154730547, 0.9194079489827879, -0.9498666368908959}) {
    EXPECT_THAT(run<double>("java_resume", 1, 1, stored), ElementsAre(expected));
  }
}

constexpr std::uint64_t philox_seed = 0x299f31d0a4093822;

// One of the answers that are published with the authors' Random123 library.
TEST_F(Generators, PhiloxGivesThePublishedAnswer) {
  const UInt4 counter(0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344);
  EXPECT_THAT(run<std::uint32_t>("philox_block", 1, 4, counter, philox_seed),
              ElementsAre(0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1));
}

TEST_F(Generators, PhiloxEqualsTheTensors) {
  CLADE_SKIP_WITHOUT(Feature::fp64);
  constexpr std::int64_t first = (std::int64_t{1} << 40) + 1;
  constexpr std::int64_t count = 37;
  const Shape shape{2 * first};
  const Tensor all_kinds =
      join({random_bits(shape, philox_seed, stream_).astype(DType::f64),
            random_integers(shape, philox_seed, -5, 1'000'000'000'000, stream_),
            random_uniform(shape, philox_seed, stream_),
            random_uniform(shape, philox_seed, DType::f64, stream_),
            random_normal(shape, philox_seed, stream_),
            random_normal(shape, philox_seed, DType::f64, stream_)});
  const auto expected = all_kinds.slice(0, first, first + count).to_vector<double>();
  const auto drawn = run<double>("philox_draws", count, expected.size(), philox_seed, first);
  const double tolerances[]{0, 0, 0, 0, 1e-5, 1e-13};
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    ASSERT_NEAR(drawn[i], expected[i], tolerances[i % 6]) << i;
  }
}

}  // namespace
}  // namespace clade::test
