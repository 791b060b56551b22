#include "runtime/staging.hpp"

#include <clade/raw.hpp>

#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/fake_driver.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace clade {
namespace {

std::vector<std::uint32_t> counting_words(std::size_t count, std::uint32_t first) {
  std::vector<std::uint32_t> words(count);
  std::iota(words.begin(), words.end(), first);
  return words;
}

TEST(Staging, MovesEveryByteBothWays) {
  const Queue queue(test::shared_context());
  detail::Staging staging(queue);
  // No chunk, one, two on one thread, and several on several threads.
  for (const std::size_t count : {0, 3, 300'007, 1'500'007}) {
    if (test::on_oclgrind() && count > 1'000'000) {
      return test::skip_part("Oclgrind cannot run commands on two threads");
    }
    const Buffer<std::uint32_t> buffer(queue.context(), count + 1);
    queue.fill(buffer, 7);
    std::vector<std::uint32_t> words = counting_words(count, 100);
    std::ignore = staging.upload(std::as_bytes(std::span(words)), buffer.reinterpret<std::byte>());
    std::ranges::fill(words, 0);
    std::vector<std::uint32_t> expected = counting_words(count, 100);
    expected.push_back(7);
    EXPECT_TRUE(queue.read(buffer) == expected) << count;

    queue.write(buffer, counting_words(count, 5));
    staging.download(buffer.reinterpret<std::byte>(), std::as_writable_bytes(std::span(words)));
    EXPECT_TRUE(words == counting_words(count, 5)) << count;

    std::vector<std::byte> appended;
    staging.download_in_order(buffer.reinterpret<std::byte>(), 4 * count,
                              [&](std::size_t offset, std::span<const std::byte> chunk) {
                                EXPECT_EQ(offset, appended.size());
                                appended.insert(appended.end(), chunk.begin(), chunk.end());
                              });
    EXPECT_TRUE(std::ranges::equal(appended, std::as_bytes(std::span(words)))) << count;
  }
}

TEST(Staging, PassesOnAFailureFromAnyThreadAndGoesOn) {
  if (test::on_oclgrind()) GTEST_SKIP() << "Oclgrind cannot run commands on two threads";
  const Queue queue(test::shared_context());
  detail::Staging staging(queue);
  const std::vector<std::byte> bytes(8 << 20, std::byte{1});
  const Buffer<std::byte> too_short(queue.context(), bytes.size() - 1);
  EXPECT_THAT([&] { std::ignore = staging.upload(bytes, too_short); },
              test::throws<ArgumentError>("write"));
  staging.trim();
  std::vector<std::byte> start(4 << 20);
  staging.download(too_short, start);
  EXPECT_EQ(std::ranges::count(start, std::byte{1}), start.size());
}

TEST(Staging, LeavesALateFailureToTheUploadThatItBelongsTo) {
  const Queue queue(test::shared_context());
  detail::Staging staging(queue);
  std::vector<std::byte> bytes(100);
  const Buffer<std::byte> buffer(queue.context(), bytes);
  std::vector<Event> writes;
  {
    test::FakeDriver driver;
    driver.replace<raw::Command::enqueue_write_buffer>(
        [](raw::cl_command_queue, raw::cl_mem, std::uint32_t, std::size_t, std::size_t, const void*,
           std::uint32_t, const raw::cl_event*, raw::cl_event* event) {
          *event = raw::create_user_event(test::shared_context().native(), nullptr);
          return raw::set_user_event_status(*event, static_cast<int>(Status::out_of_resources));
        });
    writes = staging.upload(bytes, buffer);
  }
  ASSERT_EQ(writes.size(), 1);
  EXPECT_THROW(writes[0].wait(), Error);
  const std::vector<std::byte> ones(bytes.size(), std::byte{1});
  for (int turn = 0; turn < 2; ++turn) staging.upload(ones, buffer).at(0).wait();
  staging.download(buffer, bytes);
  EXPECT_EQ(bytes, ones);
}

}  // namespace
}  // namespace clade
