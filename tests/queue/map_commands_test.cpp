#include "support/devices.hpp"
#include "support/errors.hpp"

#include <algorithm>

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;

class Mappings : public testing::Test {
 public:
  Context context = test::shared_context();
  Queue queue{context};
  Buffer<int> buffer{context, std::array{1, 2, 3, 4}};
};

TEST_F(Mappings, LastForTheirScope) {
  {
    const Mapping<int> middle = queue.map(buffer, MapAccess::read_write, 1, 2);
    EXPECT_THAT(middle.span(), ElementsAre(2, 3));
    middle[1] = 30;
  }
  std::ranges::fill(queue.map(buffer, MapAccess::write_invalidate, 0, 1), 10);
  queue.map(buffer, MapAccess::write)[3] = 40;
  EXPECT_THAT(Queue(context).read(buffer), ElementsAre(10, 2, 30, 40));
  EXPECT_EQ(buffer.info<MemInfo::map_count>(), 0U);
}

TEST_F(Mappings, MoveAndAreUnmappedOnce) {
  Mapping<int> first = queue.map(buffer);
  Mapping<int> second;
  second = std::move(first);
  second[0] = 5;
  second.unmap_async().wait();
  EXPECT_EQ(second.size(), 0U);
  EXPECT_THAT([&] { second.unmap(); }, throws<ArgumentError>("mapping is empty"));
  EXPECT_THAT(queue.read(buffer), ElementsAre(5, 2, 3, 4));
}

TEST_F(Mappings, MayBeEmptyButNotOutOfRange) {
  EXPECT_EQ(queue.map(Buffer<int>(context, 0)).size(), 0U);
  EXPECT_THAT([&] { return queue.map(buffer, MapAccess::read, 3, 2); },
              throws<ArgumentError>("map", "position 3"));
}

TEST_F(Mappings, AnAsyncOneWaitsItsTurnAndMayBeDropped) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const UserEvent gate(context);
  queue.after(gate).fill_async(buffer, 8);
  queue.map_async(buffer, MapAccess::read, 0, 1);
  Future<Mapping<int>> later = queue.map_async(buffer, MapAccess::read, 2, 2);
  EXPECT_FALSE(later.ready());
  gate.complete();
  const Mapping<int> mapped = std::move(later).get();
  EXPECT_THAT(mapped.span(), ElementsAre(8, 8));
}

TEST_F(Mappings, AnAsyncOneWithoutARangeIsOfTheWholeBuffer) {
  Mapping<int> whole = queue.map_async(buffer).get();
  EXPECT_THAT(whole.span(), ElementsAre(1, 2, 3, 4));
  whole[3] = 40;
  whole.unmap();
  EXPECT_THAT(queue.read(buffer), ElementsAre(1, 2, 3, 40));
}

TEST_F(Mappings, MigrationKeepsTheContents) {
  const Event moved = queue.migrate_async(buffer, MemMigrationFlags::host);
  EXPECT_EQ(moved.info<EventInfo::command_type>(), CommandType::migrate_mem_objects);
  queue.migrate(buffer);
  queue.migrate(Buffer<int>(context, 0));
  EXPECT_THAT(queue.read(buffer), ElementsAre(1, 2, 3, 4));
}

}  // namespace
}  // namespace clade
