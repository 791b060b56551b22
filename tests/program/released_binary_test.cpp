// What a release has written must open in every later one. Add to these bytes; never change them.

#include "program/binary_file.hpp"

#include <gtest/gtest.h>

namespace clade {
namespace {

TEST(ReleasedBinary, OfVersionOneOpensWhole) {
  constexpr std::string_view stored =
      "CLADE-BINARY 1 5c6c1590546a9745\n"
      "1:14:code0:1:11:k1:41:x7:float4*1:21:11:11:12:111:42:161:11:01:01:s1:S1:11:01:11:21:51:12:12"
      "1:01:01:01:l6:uchar*1:21:31:11:11:51:11:11:01:01:01:i9:image2d_t1:31:11:01:01:11:31:2";
  const detail::ProgramBinary binary = detail::unpack_binary(std::as_bytes(std::span(stored)));
  EXPECT_EQ(binary.code, "code");
  ASSERT_EQ(binary.signatures.size(), 1U);
  ASSERT_EQ(to_string(binary.signatures[0]),
            "k(global const float4* x, S s, local uchar* l, write_only image2d_t i)");
  const std::vector<Parameter>& parameters = binary.signatures[0].parameters;
  EXPECT_EQ(parameters[0].element_type, element_type_of<Float4>);
  EXPECT_EQ(parameters[1].element_type, ElementType::record(12));
  EXPECT_EQ(parameters[2].element_type, element_type_of<std::uint8_t>);
  EXPECT_EQ(parameters[3].image_kind, ImageKind::image2d);
}

}  // namespace
}  // namespace clade
