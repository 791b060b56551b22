#include "support/devices.hpp"
#include "support/errors.hpp"

#include <cstddef>

namespace clade {
namespace {

using testing::ElementsAre;

constexpr std::string_view layout_source = R"(
typedef struct { char tag; float3 place; int count; float2 size; } Record;
#define AT(member) ((global char*)&records->member - (global char*)records)
kernel void record(global Record* records, global long* layout) {
  layout[0] = AT(place); layout[1] = AT(count); layout[2] = AT(size); layout[3] = sizeof(Record);
  records[1].place = records[0].place * records[0].count;
  records[1].size = records[0].size.yx + records[0].tag;
}
#define WIDTHS(T) sizeof(T##2), sizeof(T##3), sizeof(T##4), sizeof(T##8), sizeof(T##16), \
  __alignof__(T##2), __alignof__(T##3), __alignof__(T##4), __alignof__(T##8), __alignof__(T##16)
kernel void vectors(global ulong* out) {
  const ulong sizes[] = {WIDTHS(char), WIDTHS(ushort), WIDTHS(float), WIDTHS(long)};
  for (int i = 0; i < 40; ++i) out[i] = sizes[i];
}
kernel void points(global float3* points) {}
kernel void halve(global half* x) { vstore_half4(vload_half4(0, x) * 0.5f, 0, x); }
)";

class Layout : public testing::Test {
 public:
  Context context = test::shared_context();
  Queue queue{context};
  Program program = test::built_program(layout_source);
};

TEST_F(Layout, ARecordHasTheSameOffsetsOnBothSides) {
  struct Record {
    char tag;
    Float3 place;
    int count;
    Float2 size;
  };
  const Buffer<Record> records(context, std::array{Record{1, {1, 2, 3}, 2, {5, 6}}, Record{}});
  const Buffer<std::int64_t> layout(context, 4);
  queue.launch(program.kernel("record"), Grid{1}, records, layout);
  EXPECT_THAT(queue.read(layout), ElementsAre(offsetof(Record, place), offsetof(Record, count),
                                              offsetof(Record, size), sizeof(Record)));
  const Record written = queue.read(records)[1];
  EXPECT_EQ(written.place, Float3(2, 4, 6));
  EXPECT_EQ(written.size, Float2(7, 6));
}

template <class T, std::size_t... Lanes>
void add_widths(std::vector<std::uint64_t>& sizes) {
  sizes.insert(sizes.end(), {sizeof(Vector<T, Lanes>)..., alignof(Vector<T, Lanes>)...});
}

TEST_F(Layout, VectorsHaveTheDevicesSizeAndAlignment) {
  std::vector<std::uint64_t> on_host;
  add_widths<std::int8_t, 2, 3, 4, 8, 16>(on_host);
  add_widths<std::uint16_t, 2, 3, 4, 8, 16>(on_host);
  add_widths<float, 2, 3, 4, 8, 16>(on_host);
  add_widths<std::int64_t, 2, 3, 4, 8, 16>(on_host);
  const Buffer<std::uint64_t> on_device(context, on_host.size());
  queue.launch(program.kernel("vectors"), Grid{1}, on_device);
  EXPECT_EQ(queue.read(on_device), on_host);
}

TEST_F(Layout, Float4IsAcceptedForFloat3ButATripleIsNot) {
  static_assert(!std::is_same_v<Float3, Float4>);
  const Kernel points = program.kernel("points");
  EXPECT_NO_THROW(queue.launch(points, Grid{1}, Buffer<Float4>(context, 4)));
  EXPECT_THAT(([&] { queue.launch(points, Grid{1}, Buffer<std::array<float, 3>>(context, 4)); }),
              test::throws<ArgumentError>("float3", "12-byte"));
}

TEST_F(Layout, HalvesAreStoredAsTheDeviceStoresThem) {
  const Buffer<Half> values(context,
                            std::array{Half(1.0F), Half(-3.0F), Half(0.5F), Half(2048.0F)});
  queue.launch(program.kernel("halve"), Grid{1}, values);
  std::vector<float> halved;
  for (const Half value : queue.read(values)) halved.push_back(static_cast<float>(value));
  EXPECT_THAT(halved, ElementsAre(0.5F, -1.5F, 0.25F, 1024.0F));
}

}  // namespace
}  // namespace clade
