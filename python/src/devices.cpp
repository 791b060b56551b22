#include <clade/device.hpp>

#include <algorithm>
#include <bit>

#include "bindings.hpp"
#include "runtime/stream_state.hpp"

namespace clade::python {
namespace {

Stream new_stream(const auto& on) {
  const detail::Blocking blocking;
  Stream stream(on);
  if (stream.device().supports(Feature::fp64)) stream.set_default_float(DType::f64);
  return stream;
}

// The streams whose queues another library has. Arrays from one queue must be on one stream.
std::vector<Stream>& shared_streams() {
  static auto* const streams = new std::vector<Stream>;  // NOLINT(cppcoreguidelines-owning-memory):
                                                         // no driver is called at exit.
  return *streams;
}

std::uintptr_t native_queue(const Stream& stream) {
  return std::bit_cast<std::uintptr_t>(stream.queue().native());
}

std::optional<Stream> find_shared_stream(std::uintptr_t queue) {
  std::erase_if(shared_streams(), detail::StreamState::is_last_handle);
  const auto found = std::ranges::find(shared_streams(), queue, native_queue);
  return found != shared_streams().end() ? std::optional(*found) : std::nullopt;
}

std::uintptr_t lend_queue(const Stream& stream) {
  if (!find_shared_stream(native_queue(stream))) shared_streams().push_back(stream);
  return native_queue(stream);
}

int position_of(const Device& device) {
  const std::vector<Device> all = devices();
  return static_cast<int>(std::ranges::find(all, device) - all.begin());
}

void set_host_elements(const Stream& stream, std::size_t count) {
  StreamLimits limits = stream.limits();
  limits.host_elements = count;
  stream.set_limits(limits);
}

}  // namespace

void bind_devices(nb::module_& module) {
  nb::class_<Stream> type(module, "Stream");
  type.def_static("on_device",
                  [](std::size_t position) { return new_stream(devices().at(position)); })
      .def(
          "sibling",
          [](const Stream& stream) { return new_stream(Queue(stream.context(), stream.device())); })
      .def_prop_ro("name", [](const Stream& stream) { return stream.device().name(); })
      .def_prop_ro("has_doubles",
                   [](const Stream& stream) { return stream.device().supports(Feature::fp64); })
      .def_prop_ro("position", [](const Stream& stream) { return position_of(stream.device()); })
      .def_prop_ro("works_in_host_memory", works_in_host_memory)
      .def("lend_queue", lend_queue)
      .def_prop_ro("default_float", &Stream::default_float)
      .def("usage",
           [](const Stream& stream) {
             const StreamUsage usage = stream.usage();
             return std::tuple(usage.live_bytes, usage.peak_bytes, usage.pooled_bytes);
           })
      .def("trim", &Stream::trim)
      .def("synchronize", [](const Stream& stream) { synchronize(stream); })
      .def(
          "__eq__", [](const Stream& a, const Stream& b) { return a == b; }, nb::is_operator(),
          nb::sig("def __eq__(self, other: object, /) -> bool"))
      .def("__hash__",
           [](const Stream& stream) { return std::hash<const void*>()(&stream.queue()); });
  type.def_prop_rw(
      "host_elements", [](const Stream& stream) { return stream.limits().host_elements; },
      set_host_elements);

  module.def("find_shared_stream", find_shared_stream);
  module.def("stream_on_queue", [](std::uintptr_t queue) {
    return new_stream(Queue::retain(std::bit_cast<raw::cl_command_queue>(queue)));
  });
  module.def("device_count", [] { return devices().size(); });
  module.def("find_device", [](const std::optional<std::string>& wanted) {
    return position_of(wanted ? find_device(*wanted) : default_device());
  });
}

}  // namespace clade::python
