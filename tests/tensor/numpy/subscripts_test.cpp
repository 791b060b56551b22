#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <optional>
#include <random>
#include <sstream>

#include "against_numpy.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"
#include "support/subprocess.hpp"
#include "tensor/host_plan.hpp"
#include "tensor/host_streams.hpp"
#include "tensor/streams.hpp"

namespace clade::test {
namespace {

// A reading or an update with random subscripts, and the same in Python.
class RandomSubscripts {
 public:
  RandomSubscripts(unsigned seed, bool has_masks, Backend& backend)
      : engine_(seed), backend_(backend) {
    for (std::int64_t rank = pick(0, 4); rank > 0; --rank)
      shape_.push_back(pick(0, 30) == 0 ? 0 : pick(1, 5));
    const Index common{pick(1, 3), pick(1, 3)};
    bool has_ellipsis = false;
    for (std::size_t axis = 0; pick(0, 9) != 0 && (axis < shape_.size() || pick(0, 5) == 0);) {
      const std::int64_t extent = axis < shape_.size() ? shape_[axis] : 1;
      const std::int64_t kind = pick(0, has_masks ? 12 : 9);
      if (kind == 0) {
        add(new_axis, "None");
      } else if (kind == 1 && !std::exchange(has_ellipsis, true)) {
        add(ellipsis, "...");
        axis += pick(0, 2);
      } else if (kind >= 10) {
        axis += add_mask(std::min(axis, shape_.size()));
      } else {
        kind <= 3 ? add_integer(extent) : kind <= 6 ? add_slice() : add_indices(common, extent);
        ++axis;
      }
    }
    update_ = pick(0, 1) * pick(1, 6);
    values_rank_ = pick(0, 3);
  }

  [[nodiscard]] std::string python() const {
    constexpr std::array functions{"None",           "set",           "set",          "np.add.at",
                                   "np.multiply.at", "np.minimum.at", "np.maximum.at"};
    return fmt::format("{}, np.s_[{}], {}, {}", shape_, python_.empty() ? "()" : python_,
                       functions.at(update_), values_rank_);
  }

  /// The values have the last few axes of what is picked.
  [[nodiscard]] Tensor apply() const {
    const Tensor x = backend_.upload(counting(shape_, 0));
    Tensor picked = x(subscripts_);
    if (update_ == 0) return picked;
    const Shape& shape = picked.shape();
    const Tensor values = backend_.upload(
        counting({shape.end() - std::min(values_rank_, std::ssize(shape)), shape.end()}, 2));
    constexpr std::array functions{&PickedElements::set, &PickedElements::set,
                                   &PickedElements::add, &PickedElements::multiply,
                                   &PickedElements::min, &PickedElements::max};
    return (x.at(subscripts_).*functions.at(update_ - 1))(values);
  }

 private:
  static HostTensor counting(const Index& shape, int first) {
    return {DType::i32, shape, [&](const Index&) { return Number{static_cast<Real>(first++)}; }};
  }

  std::int64_t pick(std::int64_t lowest, std::int64_t highest) {
    return lowest +
           static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(highest - lowest + 1));
  }
  std::int64_t pick_position(std::int64_t extent) {
    return extent == 0 || pick(0, 200) == 0 ? extent : pick(-extent, extent - 1);
  }

  void add(const Subscript& subscript, std::string_view text) {
    subscripts_.push_back(subscript);
    python_ += fmt::format("{},", text);
  }

  void add_integer(std::int64_t extent) {
    const std::int64_t position = pick_position(extent);
    add(position, std::to_string(position));
  }

  void add_slice() {
    Slice slice;
    std::vector<std::string> parts;
    for (Slice::Bound* bound : {&slice.start, &slice.stop, &slice.step}) {
      const std::int64_t value = bound == &slice.step ? pick(-2, 2) : pick(-6, 6);
      const bool is_given = pick(0, 2) == 0 && (value != 0 || bound != &slice.step);
      if (is_given) *bound = value;
      parts.push_back(is_given ? std::to_string(value) : "");
    }
    add(slice, fmt::format("{}", fmt::join(parts, ":")));
  }

  void add_array(const HostTensor& array) {
    add(backend_.upload(array),
        fmt::format("np.array({}, '{}').reshape({})", array.parts(),
                    array.dtype() == DType::boolean ? '?' : 'i', array.shape()));
  }

  void add_indices(const Index& common, std::int64_t extent) {
    Index shape(common.begin() + pick(0, 2), common.end());
    for (std::int64_t& each : shape) each = pick(0, 2) == 0 ? 1 : each;
    add_array({pick(0, 1) == 0 ? DType::i32 : DType::i64, shape,
               [&](const Index&) { return Number{static_cast<Real>(pick_position(extent))}; }});
  }

  std::size_t add_mask(std::size_t axis) {
    const auto first = shape_.begin() + static_cast<std::ptrdiff_t>(axis);
    const Index shape(first,
                      first + std::min(pick(0, 5) == 0 ? 0 : pick(1, 2), shape_.end() - first));
    add_array({DType::boolean, shape,
               [&](const Index&) { return Number{static_cast<Real>(pick(0, 2) != 0)}; }});
    return shape.size();
  }

  std::mt19937 engine_;
  Backend& backend_;
  Index shape_;
  std::vector<Subscript> subscripts_;
  std::string python_;
  std::int64_t update_ = 0;
  std::int64_t values_rank_ = 0;
};

// It prints a line for each case: the rank, the shape and the elements, or -1 for an error. NumPy
// is phasing out its leniency for an index out of range in an empty result, so those get -2.
constexpr std::string_view subscripts_script = R"(
import warnings
warnings.simplefilter('error')
set = np.ndarray.__setitem__
def counting(shape, first):
    return np.arange(first, first + int(np.prod(shape)), dtype='i').reshape(shape)
def picks_nothing(x, index):
    zeroed = tuple(0 * i if isinstance(i, np.ndarray) and i.dtype != bool else i for i in index)
    try:
        return x[zeroed].size == 0
    except (IndexError, DeprecationWarning):
        return False
for line in open('cases'):
    shape, index, update, rank = eval(line)
    x = counting(shape, 0)
    try:
        picked = np.asarray(x[index])
        values = counting(picked.shape[max(picked.ndim - rank, 0):], 2)
        if update and picked.size:
            for place, value in zip(picked.ravel().copy(), np.broadcast_to(values, picked.shape).ravel()):
                update(x.reshape(-1), place, value)
        result = x if update else picked
        print(result.ndim, *result.shape, *result.ravel())
    except IndexError:
        print(-2 if picks_nothing(x, index) else -1)
    except DeprecationWarning:
        print(-2)
)";

std::optional<HostTensor> read_answer(std::istream& line, std::int64_t rank) {
  if (rank < 0) return std::nullopt;
  Index shape(rank);
  for (std::int64_t& extent : shape) line >> extent;
  return HostTensor(DType::i32, shape, [&](const Index&) {
    Number number;
    line >> number.value;
    return number;
  });
}

void check_random_subscripts(Backend& backend, unsigned first, unsigned count, bool has_masks) {
  std::vector<RandomSubscripts> cases;
  cases.reserve(count);
  std::string lines;
  for (unsigned seed = first; seed < first + count; ++seed)
    lines += cases.emplace_back(seed, has_masks, backend).python() + '\n';
  const ScratchFolder folder;
  folder.write("cases", lines);
  std::istringstream answers(run_python(subscripts_script, folder.path()));
  unsigned compared = 0;
  for (const RandomSubscripts& each : cases) {
    std::int64_t rank = 0;
    ASSERT_TRUE(answers >> rank);
    const std::optional<HostTensor> answer = read_answer(answers, rank);
    try {
      const Tensor result = each.apply();
      const bool matches =
          backend.matches(answer.value_or(HostTensor(DType::i32, {Real{}})), result);
      // An error that the device finds belongs to elements, which an empty result lacks.
      ASSERT_TRUE(answer ? matches : rank == -2 || result.size() == 0) << each.python();
      compared += answer ? 1 : 0;
    } catch (const Error& error) {
      ASSERT_FALSE(answer) << each.python() << ": " << error.what();
    }
  }
  EXPECT_GT(compared, count / 2);
}

TEST(RandomSubscriptsOnTheHost, AgreeWithNumPy) {
  const DriverlessStreams streams;
  for (const compiler::Family family : {compiler::Family::cpu, compiler::Family::gpu}) {
    PlanInterpreter host(streams.get(true), {.family = family, .launch_work = 0});
    check_random_subscripts(host, family == compiler::Family::cpu ? 0 : 10'000, 1500, false);
  }
}

TEST(RandomSubscriptsOnADevice, AgreeWithNumPy) {
  Backend device(default_stream());
  check_random_subscripts(device, 20'000, 40, true);
}

CLADE_LABELS(exhaustive);
TEST(RandomSubscriptsOnADevice, ManyMoreDo) {
  Backend device(default_stream());
  check_random_subscripts(device, 30'000, 400, true);
}

using Subscripts = AgainstNumPy;

TEST_F(Subscripts, OfEqualIndicesTheLastIsSet) {
  const Tensor values = sample("values", {3000});
  const Tensor few = given("few", sample("n", {3000}, DType::i32));
  const Tensor x = sample("x", {60'000});
  expect(x.at(few).set(values), "changed(x, np.ndarray.__setitem__, few, values)", 0);
  expect(x(Slice{{}, 50}).at(few).set(values),
         "changed(x[:50], np.ndarray.__setitem__, few, values)", 0);
}

CLADE_LABELS(small, each_runtime);
TEST_F(Subscripts, UpdateAnyDtype) {
  const Tensor rows = given("rows", Tensor::from({2, 0, 2, -1}));
  const Tensor x = given("x", Tensor::from({1.0F, NAN, 3.0F, 4.0F}));
  const Tensor v = given("v", Tensor::from({5.0F, -2.0F, 0.5F, NAN}));
  const Tensor bytes = sample("b", {4}, DType::u8);
  const Tensor halves = sample("h", {4}, DType::f16);
  expect(x.at(rows).max(v), "changed(x, np.maximum.at, rows, v)");
  expect(x.at(rows).min(v), "changed(x, np.minimum.at, rows, v)");
  expect(halves.at(rows).subtract(v), "changed(h, np.subtract.at, rows, v)");
  expect(halves.at(rows).divide(2), "changed(h, np.divide.at, rows, 2)");
  expect((x * 0x1p100).at(rows).divide(0x1p70),
         "changed(x * 2.0**100, np.divide.at, rows, 2.0**70)");
  expect(halves.at(rows).multiply(v), "changed(h, np.multiply.at, rows, v)");
  expect(bytes.at(rows).add(200), "changed(b, np.add.at, rows, 200)");
  expect(bytes.at(rows).set(bytes), "changed(b, np.ndarray.__setitem__, rows, b)");
  EXPECT_THAT([&] { return bytes.at(1).set(300); }, throws<ArgumentError>("set", "300", "u8"));
  const Tensor small = Tensor::from({1, 2}).astype(DType::u8);
  const Tensor numbers = Tensor::from({5, 6, 7});
  EXPECT_EQ(to_string(numbers.at(Slice{0, 2}).subtract(small)), "[4,4,7]");
  EXPECT_EQ(to_string(numbers.at(Tensor::from({2, 2})).subtract(small)), "[5,6,4]");
  EXPECT_EQ(to_string(eye(2, DType::f32).at(1).divide(4)), "[[1.0,0.0],[0.0,0.25]]");
  EXPECT_THAT([&] { return numbers.at(0).divide(2); }, throws<ArgumentError>("divide", "i32"));
  EXPECT_THAT([&] { return bytes.at(rows).multiply(0.5); },
              throws<ArgumentError>("multiply", "0.5", "u8"));
}

TEST_F(Subscripts, ScaleComplexNumbersByFactorsWhoseProductIsOutOfRange) {
  using Complex = std::complex<float>;
  const Tensor rows = given("rows", Tensor::from({2, 0, 2, 1}));
  const Tensor z =
      given("z", Tensor::from(std::vector<Complex>{{3, 4}, {1e30F, 1}, {1e30F, -2e30F}}));
  const Tensor v = given(
      "v", Tensor::from(std::vector<Complex>{{1e20F, 0}, {0, 1e25F}, {1e20F, 1e20F}, {2, 0}}));
  const Tensor unit = given("unit", Tensor::from({1e25F, 1e-30F, 1e10F}));
  expect(z.at(rows).divide(v) * unit, "changed(z, np.divide.at, rows, v) * unit");
  expect(z.at(rows).multiply(1 / v) * unit, "changed(z, np.multiply.at, rows, 1 / v) * unit");
  const Tensor lopsided = Tensor::from(std::vector<Complex>{{1e30F, 1e-20F}});
  EXPECT_EQ(imag(ones_like(lopsided).at(rows(Slice{1, 2})).multiply(lopsided)).item<float>(),
            1e-20F);
}

TEST(SubscriptMistakes, AreNamed) {
  const Tensor x = zeros({2, 3});
  EXPECT_THAT([&] { return x(0, 3); }, throws<IndexError>("index 3", "axis 1", "[2,3]"));
  EXPECT_THAT([&] { return x(0, 0, 0); }, throws<IndexError>("3 axes", "[2,3]"));
  EXPECT_THAT([&] { return x(ellipsis, ellipsis); }, throws<IndexError>("one ellipsis"));
  EXPECT_THAT([&] { return x(Slice{{}, {}, 0}); }, throws<ShapeError>("step"));
  EXPECT_THAT([&] { return x(x(0) > 0); }, throws<IndexError>("mask", "[3]", "[2,3]"));
  EXPECT_THAT([&] { return x(x); }, throws<ArgumentError>("integers", "f32"));
  EXPECT_THAT([&] { return x.at(0).set(x); }, throws<ShapeError>("set", "[2,3]", "[3]"));
  EXPECT_THAT([&] { return to_string(x(Tensor::from({0}), Tensor::from({3}))); },
              throws<IndexError>("index 3", "extent 3"));
}

}  // namespace
}  // namespace clade::test
