// Compares the generated module with the Khronos headers, which come first here. calls_test.cpp has
// them last.
#include <CL/cl_egl.h>
#include <CL/cl_layer.h>
#include <CL/opencl.h>

#include <clade/raw.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <cstddef>
#include <string_view>

namespace clade::raw {
namespace {

static_assert(std::is_same_v<cl_mem, ::cl_mem> && std::is_same_v<cl_context, ::cl_context> &&
              std::is_same_v<cl_command_buffer_khr, ::cl_command_buffer_khr>);

// Khronos changed this provisional extension's struct and tag after Debian 12 took its headers.
#undef cl_khr_command_buffer_mutable_dispatch
#undef CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR

#define STRUCT(theirs, ours) \
  static_assert(sizeof(::theirs) == sizeof(ours) && alignof(::theirs) == alignof(ours));
#define MEMBER(theirs, ours, name)                                  \
  static_assert(offsetof(::theirs, name) == offsetof(ours, name) && \
                sizeof(::theirs::name) == sizeof(ours::name));
#include "raw/generated/layouts.inc"

template <class T>
constexpr std::size_t passed_as = std::is_pointer_v<T> ? 0 : sizeof(T);
template <>
constexpr std::size_t passed_as<void> = 1000;

template <class TheirResult, class... Theirs, class OurResult, class... Ours>
consteval bool same_convention(TheirResult (*)(Theirs...), OurResult (*)(Ours...)) {
  return std::array{passed_as<TheirResult>, passed_as<Theirs>...} ==
         std::array{passed_as<OurResult>, passed_as<Ours>...};
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#define SIGNATURE(theirs, ours) \
  static_assert(same_convention(std::add_pointer_t<decltype(::theirs)>{}, &(ours)));
#include "raw/generated/signatures.inc"
#pragma GCC diagnostic pop

struct ComparedValue {
  std::string_view name;
  bool is_equal;
};

template <class Theirs, class Ours>
bool same_value(Theirs theirs, Ours ours) {
  if constexpr (std::is_floating_point_v<Ours>) {
    return sizeof(theirs) == sizeof(ours) &&
           (theirs == ours || (std::isnan(theirs) && std::isnan(ours)));
  } else {
    return static_cast<Ours>(theirs) == ours;
  }
}

TEST(Khronos, EveryConstantThatTheHeadersHaveIsEqual) {
  const ComparedValue values[] = {
#define VALUE(theirs, ours) {#theirs, same_value(theirs, ours)},
#include "raw/generated/values.inc"
  };
  EXPECT_GT(std::size(values), 1000U);
  for (const ComparedValue& value : values) EXPECT_TRUE(value.is_equal) << value.name;
}

TEST(Khronos, VersionsPackAsTheMacrosDo) {
  EXPECT_EQ(pack_version({3, 1, 4095}), CL_MAKE_VERSION(3U, 1U, 4095U));
  EXPECT_EQ(pack_version({1025, 1024, 4097}), CL_MAKE_VERSION(1025U, 1024U, 4097U));
  EXPECT_EQ(unpack_version(CL_MAKE_VERSION(1023U, 9U, 6U)), (Version{1023, 9, 6}));
  EXPECT_LT((Version{2, 2, 9}), (Version{3, 0}));
  EXPECT_EQ(to_string(Version{3, 0}), "3.0");
  EXPECT_EQ(to_string(Version{0, 9, 6}), "0.9.6");
}

}  // namespace
}  // namespace clade::raw
