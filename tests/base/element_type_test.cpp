#include <clade/base/element_type.hpp>

#include <gtest/gtest.h>

#include <complex>

namespace clade {
namespace {

TEST(Vector, ThreeLanesHaveTheSizeOfFourButAreAnotherType) {
  EXPECT_EQ(sizeof(Float3), 16U);
  EXPECT_EQ(alignof(Float3), 16U);
  EXPECT_EQ(alignof(Double16), 128U);
  EXPECT_NE(element_type_of<Float3>, element_type_of<Float4>);
  EXPECT_EQ(element_type_of<Float3>.size(), 16U);
}

TEST(Vector, HoldsOneValueForEachLane) {
  Int3 value{1, 2, 3};
  value[1] = 7;
  EXPECT_EQ(value, Int3(1, 7, 3));
  EXPECT_NE(value, Int3());
}

TEST(ElementType, ReadsAndWritesOpenClNames) {
  for (const char* name : {"char", "uchar16", "half2", "ulong", "float3", "double8"}) {
    EXPECT_EQ(to_string(ElementType::from_name(name).value_or(ElementType())), name);
  }
  for (const char* name : {"", "real", "float5", "float1", "integer"}) {
    EXPECT_FALSE(ElementType::from_name(name)) << name;
  }
}

TEST(ElementType, FollowsFromTheCppType) {
  enum class Mode : std::uint16_t { plain };
  struct Triple {
    float x, y, z;
  };
  EXPECT_EQ(to_string(element_type_of<Mode>), "ushort");
  EXPECT_EQ(to_string(element_type_of<std::complex<float>>), "float2");
  EXPECT_EQ(to_string(element_type_of<Triple>), "12-byte struct");
  EXPECT_EQ(element_type_of<std::byte>.kind(), ElementType::Kind::untyped);
}

}  // namespace
}  // namespace clade
