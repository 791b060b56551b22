#include <clade/tensor/indexing.hpp>

#include <ostream>

#include "graph/scalars.hpp"

namespace clade {
namespace {

constexpr std::int64_t max_printed_in_full = 1000;
constexpr std::int64_t shown_at_each_end = 3;

class Printer {
 public:
  explicit Printer(const Tensor& tensor) : whole_(tensor.shape()), shown_(tensor) {
    for (std::size_t axis = 0; axis < whole_.rank() && tensor.size() > max_printed_in_full;
         ++axis) {
      if (whole_[axis] <= 2 * shown_at_each_end) continue;
      shown_ = take(shown_, Tensor::from({0, 1, 2, -3, -2, -1}, tensor.stream()),
                    static_cast<std::int64_t>(axis), OutOfRange::wrap);
    }
    bytes_.resize(static_cast<std::size_t>(shown_.size()) * size_of(shown_.dtype()));
    shown_.read_bytes_into(bytes_, shown_.dtype());
  }

  std::string text() && {
    print(0);
    return std::move(text_);
  }

 private:
  void print(std::size_t axis) {
    if (axis == whole_.rank()) {
      text_ += graph::to_text(graph::load_element(&bytes_[next_], shown_.dtype()));
      next_ += size_of(shown_.dtype());
      return;
    }
    text_ += '[';
    for (std::int64_t i = 0; i < shown_.shape()[axis]; ++i) {
      if (i > 0) text_ += ',';
      // An empty tensor has not been abridged above, but may still have a long axis.
      if (i == shown_at_each_end &&
          (shown_.shape()[axis] != whole_[axis] || whole_[axis] > max_printed_in_full)) {
        text_ += "...,";
        i = shown_.shape()[axis] - shown_at_each_end;
      }
      print(axis + 1);
    }
    text_ += ']';
  }

  const Shape& whole_;
  Tensor shown_;
  std::vector<std::byte> bytes_;
  std::size_t next_ = 0;
  std::string text_;
};

}  // namespace

std::string to_string(const Tensor& tensor) { return Printer(tensor).text(); }

std::ostream& operator<<(std::ostream& out, const Tensor& tensor) {
  return out << to_string(tensor);
}

}  // namespace clade
