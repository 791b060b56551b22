#include <clade/device.hpp>

#include <algorithm>
#include <bit>

#include "bindings.hpp"
#include "runtime/blocking.hpp"

namespace clade::python {
namespace {

Stream new_stream(const auto& on) {
  const detail::Blocking blocking;
  Stream stream(on);
  if (stream.device().supports(Feature::fp64)) stream.set_default_float(DType::f64);
  return stream;
}

int position_of(const Device& device) {
  const std::vector<Device> all = devices();
  return static_cast<int>(std::ranges::find(all, device) - all.begin());
}

template <std::size_t StreamLimits::* Limit>
void bind_limit(nb::class_<Stream>& type, const char* name) {
  type.def_prop_rw(
      name, [](const Stream& stream) { return stream.limits().*Limit; },
      [](const Stream& stream, std::size_t value) {
        StreamLimits limits = stream.limits();
        limits.*Limit = value;
        stream.set_limits(limits);
      });
}

}  // namespace

void bind_devices(nb::module_& module) {
  nb::class_<Stream> type(module, "Stream");
  type.def_static("on_device",
                  [](std::size_t position) { return new_stream(devices().at(position)); })
      .def_static("on_queue",
                  [](std::uintptr_t queue) {
                    return new_stream(Queue::retain(std::bit_cast<raw::cl_command_queue>(queue)));
                  })
      .def(
          "sibling",
          [](const Stream& stream) { return new_stream(Queue(stream.context(), stream.device())); })
      .def_prop_ro("name", [](const Stream& stream) { return stream.device().name(); })
      .def_prop_ro("is_cpu", [](const Stream& stream) { return stream.device().is_cpu(); })
      .def_prop_ro("has_doubles",
                   [](const Stream& stream) { return stream.device().supports(Feature::fp64); })
      .def_prop_ro("position", [](const Stream& stream) { return position_of(stream.device()); })
      .def_prop_ro("works_in_host_memory", works_in_host_memory)
      .def_prop_ro("native_queue",
                   [](const Stream& stream) {
                     return std::bit_cast<std::uintptr_t>(stream.queue().native());
                   })
      .def_prop_rw("default_float", &Stream::default_float, &Stream::set_default_float)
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
  bind_limit<&StreamLimits::host_elements>(type, "host_elements");
  bind_limit<&StreamLimits::memory_bytes>(type, "memory_bytes");

  module.def("device_count", [] { return devices().size(); });
  module.def("find_device", [](const std::optional<std::string>& wanted) {
    return position_of(wanted ? find_device(*wanted) : default_device());
  });
}

}  // namespace clade::python
