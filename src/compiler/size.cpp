#include "compiler/size.hpp"

#include <clade/base/error.hpp>

#include <algorithm>
#include <numeric>

#include "compiler/arithmetic.hpp"

namespace clade::compiler {
namespace {

using Code = SizeTrace::Code;

thread_local SizeTrace::Recording* active_recording = nullptr;

bool compute_quotient(Code code, std::int64_t a, std::int64_t b, std::int64_t& result) {
  if (b == 0 || a == INT64_MIN) return false;
  const std::int64_t rest = a % b;
  result = code == Code::remainder ? rest : a / b;
  if (code == Code::floor_divide && rest < 0) --result;
  if (code == Code::ceil_divide && rest > 0) ++result;
  return true;
}

// False for an overflow, or a guard that does not hold.
bool compute(Code code, std::int64_t a, std::int64_t b, std::int64_t& result) {
  constexpr std::int64_t ceiling = std::int64_t{1} << 56;
  switch (code) {
    case Code::add: return !__builtin_add_overflow(a, b, &result);
    case Code::subtract: return !__builtin_sub_overflow(a, b, &result);
    case Code::multiply: return !__builtin_mul_overflow(a, b, &result);
    case Code::saturated_multiply:
      if (__builtin_mul_overflow(a, b, &result) || result > ceiling) result = ceiling;
      break;
    case Code::divide:
    case Code::remainder:
    case Code::floor_divide:
    case Code::ceil_divide: return compute_quotient(code, a, b, result);
    case Code::min: result = std::min(a, b); break;
    case Code::max: result = std::max(a, b); break;
    case Code::gcd: result = std::gcd(a, b); break;
    case Code::ceil_pow2: result = ceil_pow2(a); break;
    case Code::floor_pow2: result = floor_pow2(a); break;
    case Code::ceil_log2: result = ceil_log2(a); break;
    case Code::equal: return a == b;
    case Code::not_equal: return a != b;
    case Code::less: return a < b;
    case Code::not_less: return a >= b;
  }
  return true;
}

bool is_same(Size a, Size b) { return a.identity() == b.identity(); }

Size commuted(Code code, Size a, Size b) {
  return a.identity() < b.identity() ? SizeTrace::apply(code, a, b) : SizeTrace::apply(code, b, a);
}

Size divided(Code code, Size a, Size b) {
  if (a.is_always(0) || b.is_always(1)) return a;
  return is_same(a, b) ? 1 : SizeTrace::apply(code, a, b);
}

}  // namespace

std::int64_t Size::fixed() const {
  SizeTrace::apply(Code::equal, *this, value_);
  return value_;
}

Size operator+(Size a, Size b) {
  return a.is_always(0) ? b : b.is_always(0) ? a : commuted(Code::add, a, b);
}

Size operator-(Size a, Size b) {
  return b.is_always(0) ? a : is_same(a, b) ? 0 : SizeTrace::apply(Code::subtract, a, b);
}

Size operator*(Size a, Size b) {
  if (a.is_always(0) || b.is_always(0)) return 0;
  return a.is_always(1) ? b : b.is_always(1) ? a : commuted(Code::multiply, a, b);
}

Size operator/(Size a, Size b) { return divided(Code::divide, a, b); }

Size operator%(Size a, Size b) {
  if (a.is_always(0) || b.is_always(1) || is_same(a, b)) return 0;
  return SizeTrace::apply(Code::remainder, a, b);
}

bool operator==(Size a, Size b) {
  const bool holds = a.value() == b.value();
  if (!is_same(a, b)) commuted(holds ? Code::equal : Code::not_equal, a, b);
  return holds;
}

bool operator<(Size a, Size b) {
  const bool holds = a.value() < b.value();
  if (!is_same(a, b)) SizeTrace::apply(holds ? Code::less : Code::not_less, a, b);
  return holds;
}

Size min(Size a, Size b) { return is_same(a, b) ? a : commuted(Code::min, a, b); }
Size max(Size a, Size b) { return is_same(a, b) ? a : commuted(Code::max, a, b); }
Size gcd(Size a, Size b) { return is_same(a, b) ? a : commuted(Code::gcd, a, b); }

Size saturated_product(Size a, Size b) {
  return a.is_always(0) || b.is_always(0) ? 0 : commuted(Code::saturated_multiply, a, b);
}

Size floor_div(Size a, Size b) { return divided(Code::floor_divide, a, b); }
Size ceil_div(Size a, Size b) { return divided(Code::ceil_divide, a, b); }
Size ceil_pow2(Size a) { return SizeTrace::apply(Code::ceil_pow2, a); }
Size floor_pow2(Size a) { return SizeTrace::apply(Code::floor_pow2, a); }
Size ceil_log2(Size a) { return SizeTrace::apply(Code::ceil_log2, a); }

Size product_of(std::span<const Size> extents) {
  // The other extents of an empty array may have no product that fits.
  if (std::ranges::any_of(extents, [](Size extent) { return extent.is_always(0); })) return 0;
  Size product = 1;
  for (const Size extent : extents) product *= extent;
  return product;
}

std::vector<std::int64_t> values_of(std::span<const Size> sizes) {
  std::vector<std::int64_t> values(sizes.size());
  std::ranges::transform(sizes, values.begin(), &Size::value);
  return values;
}

SizeTrace::Recording::Recording(SizeTrace* trace)
    : trace_(trace), outer_(std::exchange(active_recording, trace != nullptr ? this : nullptr)) {}

SizeTrace::Recording::~Recording() { active_recording = outer_; }

int SizeTrace::add_value(std::int64_t value) {
  values_.push_back(value);
  return static_cast<int>(values_.size()) - 1;
}

Size SizeTrace::next_extent(std::int64_t value) { return next_input(value, true); }

Size SizeTrace::next_offset(std::int64_t value) { return next_input(value, false); }

Size SizeTrace::next_input(std::int64_t value, bool is_extent) {
  Size size = value;
  if (active_recording == nullptr) return size;
  SizeTrace& trace = *active_recording->trace_;
  std::map<std::int64_t, int>& extents = active_recording->extents_;
  const bool repeats = is_extent && extents.contains(value);
  size.place_ = repeats ? extents[value] : trace.add_value(value);
  if (is_extent) extents[value] = size.place_;
  trace.inputs_.push_back({size.place_, repeats});
  trace.current_.push_back(value);
  return size;
}

Size SizeTrace::apply(Code code, Size a, Size b) {
  Size result;
  if (!compute(code, a.value_, b.value_, result.value_)) {
    throw ShapeError("eval: the views in this formula make indices of more than 63 bits");
  }
  if (active_recording == nullptr || (!a.is_variable() && !b.is_variable())) return result;
  SizeTrace& trace = *active_recording->trace_;
  for (Size* operand : {&a, &b}) {
    if (operand->is_variable()) continue;
    const auto [known, is_new] = active_recording->constants_.try_emplace(operand->value_);
    if (is_new) known->second = trace.add_value(operand->value_);
    operand->place_ = known->second;
  }
  const auto [known, is_new] = active_recording->results_.try_emplace({code, a.place_, b.place_});
  if (is_new) {
    known->second = trace.add_value(result.value_);
    trace.operations_.push_back({code, a.place_, b.place_, known->second});
  }
  result.place_ = known->second;
  return result;
}

bool SizeTrace::replay(std::span<const std::int64_t> inputs) {
  if (std::ranges::equal(inputs, current_)) return true;
  current_.clear();
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    std::int64_t& value = values_[inputs_[i].place];
    if (inputs_[i].repeats && value != inputs[i]) return false;
    value = inputs[i];
  }
  for (const auto [code, a, b, result] : operations_) {
    if (!compute(code, values_[a], values_[b], values_[result])) return false;
  }
  current_.assign(inputs.begin(), inputs.end());
  return true;
}

}  // namespace clade::compiler
