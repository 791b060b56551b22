#include "support/devices.hpp"
#include "support/errors.hpp"

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;

class Rectangles : public testing::Test {
 public:
  Context context = test::shared_context();
  Queue queue{context};
  Buffer<short> matrix{context, std::array<short, 12>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}};
  Pitch rows_of_4{4 * sizeof(short)};
};

TEST_F(Rectangles, AreWrittenFromPaddedRows) {
  queue.write_rect(matrix, Region{2, 2}.at(1, 1), rows_of_4,
                   std::array<short, 5>{50, 51, -1, 60, 61}, Pitch(3 * sizeof(short)));
  queue.write_rect_async(matrix, Region{1, 2}.at(3, 0), rows_of_4, std::vector<short>{70, 71})
      .wait();
  EXPECT_THAT(queue.read(matrix), ElementsAre(0, 1, 2, 70, 4, 50, 51, 71, 8, 60, 61, 11));
}

TEST_F(Rectangles, AreReadAsRowsOrBoxes) {
  EXPECT_THAT(queue.read_rect(matrix, Region{2, 2}.at(2, 1), rows_of_4), ElementsAre(6, 7, 10, 11));
  const Pitch two_by_three(2 * sizeof(short), 6 * sizeof(short));
  EXPECT_THAT(queue.read_rect_async(matrix, Region{1, 2, 2}.at(1, 1), two_by_three).get(),
              ElementsAre(3, 5, 9, 11));
  std::vector<short> padded(4, -1);
  queue.read_rect_into(matrix, Region{1, 2}, rows_of_4, padded, Pitch(3 * sizeof(short)));
  EXPECT_THAT(padded, ElementsAre(0, -1, -1, 4));
  queue.read_rect_into_async(matrix, Region{1, 3}.at(1, 0), rows_of_4, borrow(padded)).wait();
  EXPECT_THAT(padded, ElementsAre(1, 5, 9, 4));
  EXPECT_TRUE(queue.read_rect(matrix, Region{3, 0}, rows_of_4).empty());
}

TEST_F(Rectangles, AreCopiedBetweenBuffersAndWithinOne) {
  const Buffer<short> other(context, std::array<short, 6>{});
  queue.copy_rect(matrix, Region{2, 2}.at(2, 1), rows_of_4, other, {1, 0},
                  Pitch(3 * sizeof(short)));
  EXPECT_THAT(queue.read(other), ElementsAre(0, 6, 7, 0, 10, 11));
  queue.copy_rect_async(matrix, Region{2}, rows_of_4, matrix, {2, 2}, rows_of_4).wait();
  EXPECT_THAT(queue.read(matrix, 8, 4), ElementsAre(8, 9, 0, 1));
}

TEST_F(Rectangles, ThatDoNotFitAreRefused) {
  EXPECT_THAT([&] { return queue.read_rect(matrix, Region{2, 1}.at(3, 0), rows_of_4); },
              throws<ArgumentError>("rows of 10 bytes", "is 8"));
  EXPECT_THAT([&] { return queue.read_rect(matrix, Region{1, 4}, rows_of_4); },
              throws<ArgumentError>("needs 26 bytes", "buffer has 24"));
  EXPECT_THAT([&] { return queue.read_rect(matrix, Region{1, SIZE_MAX / 4}, rows_of_4); },
              throws<ArgumentError>("buffer has 24"));
  EXPECT_THAT([&] { queue.write_rect(matrix, Region{2, 2}, rows_of_4, std::array<short, 3>()); },
              throws<ArgumentError>("host memory has 6"));
}

}  // namespace
}  // namespace clade
