#include <clade/device/selection.hpp>
#include <clade/runtime/stream.hpp>

#include "base/fork.hpp"
#include "runtime/stream_state.hpp"

#include <fmt/format.h>

namespace clade {

using detail::StreamState;

Stream::Stream(const Device& device, Origin origin) : Stream(Context(device, origin), origin) {}

Stream::Stream(const Context& context, Origin origin) : Stream(Queue(context, {}, origin)) {}

Stream::Stream(const Queue& queue) : state_(detail::make_state<StreamState>(queue)) {}

const Queue& Stream::queue() const { return StreamState::of(*this).queue(); }

Context Stream::context() const { return queue().context(); }

Device Stream::device() const { return queue().device(); }

DType Stream::default_float() const { return StreamState::of(*this).default_float(); }

void Stream::set_default_float(DType dtype) const {
  StreamState& state = StreamState::of(*this);
  if (dtype != DType::f32 && dtype != DType::f64) {
    throw ArgumentError(
        fmt::format("set_default_float: it takes f32 or f64, but got {}", to_string(dtype)));
  }
  if (dtype == DType::f64 && !state.has_doubles()) {
    throw Unsupported(fmt::format("set_default_float: \"{}\" lacks cl_khr_fp64", device().name()));
  }
  state.default_float() = dtype;
}

StreamLimits Stream::limits() const {
  const auto lock = StreamState::of(*this).lock();
  return state_->limits();
}

void Stream::set_limits(const StreamLimits& limits) const {
  const auto lock = StreamState::of(*this).lock();
  state_->set_limits(limits);
}

StreamUsage Stream::usage() const {
  const auto lock = StreamState::of(*this).lock();
  return state_->usage();
}

void Stream::trim() const {
  const auto lock = StreamState::of(*this).lock();
  state_->trim();
}

const Stream& default_stream() {
  detail::refuse_if_forked("use", "the default stream");
  static const Stream stream(default_device());
  return stream;
}

void synchronize(const Stream& stream) {
  const detail::Blocking blocking;
  StreamState::of(stream).drain_interruptibly();
  stream.queue().finish();
}

}  // namespace clade
