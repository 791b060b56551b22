#pragma once

#include <clade/device/context.hpp>
#include <clade/device/handle.hpp>
#include <clade/memory/svm.hpp>
#include <clade/program/signature.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace clade {

/// What one kernel allows on one device.
struct KernelLimits {
  /// The most work-items in a group, which may be fewer than the device allows.
  std::size_t max_work_group_size = 0;
  std::size_t preferred_work_group_multiple = 0;
  /// From `reqd_work_group_size`; zeros without that attribute.
  std::array<std::size_t, 3> required_work_group_size{};
  /// What the kernel itself declares, without `Local` arguments.
  std::uint64_t local_memory_bytes = 0;
};

/// A function of a built program. Any number of threads may launch one kernel.
class Kernel : public Handle<ObjectKind::kernel> {
 public:
  Kernel() = default;

  [[nodiscard]] static Kernel retain(raw::cl_kernel kernel, Origin origin = Origin::current());
  [[nodiscard]] static Kernel adopt(raw::cl_kernel kernel, Origin origin = Origin::current());
  [[nodiscard]] raw::cl_kernel native() const;

  [[nodiscard]] std::string name() const;
  /// Resolves typedefs and structs, which costs a compilation until the disk cache has the answer.
  [[nodiscard]] Signature signature() const;
  [[nodiscard]] Context context() const;

  /// Throws if the program was not built for `device`.
  [[nodiscard]] KernelLimits limits(const Device& device) const;

  /// Names the SVM that later launches reach through stored pointers rather than as arguments.
  void set_indirect_svm(std::vector<AnySvm> blocks) const;

  /// Asks the driver about the kernel, about one of its parameters, or about it on a device.
  template <KernelInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return detail::ask<Query>(native_for_query());
  }
  template <KernelArgInfo Query>
  [[nodiscard]] InfoType<Query> info(std::uint32_t parameter) const {
    return detail::ask<Query>(native_for_query(), parameter);
  }
  template <KernelWorkGroupInfo Query>
  [[nodiscard]] InfoType<Query> info(const Device& device) const {
    return detail::ask<Query>(native_for_query(), device.native());
  }

  /// Asks about its sub-groups. `input` is a local size for the `_for_ndrange` queries, and one
  /// count for `local_size_for_sub_group_count`. Needs `Feature::sub_groups`.
  template <KernelSubGroupInfo Query>
  [[nodiscard]] InfoType<Query> info(const Device& device,
                                     const std::vector<std::size_t>& input = {}) const {
    return detail::InfoDecoder<InfoType<Query>>::decode(
        sub_group_answer(Query, device, input, sizeof(InfoType<Query>)));
  }

 private:
  /// The native handle, for a query. Unlike `native`, it leaves the cached arguments valid.
  [[nodiscard]] raw::cl_kernel native_for_query() const;
  [[nodiscard]] detail::InfoBytes sub_group_answer(KernelSubGroupInfo query, const Device& device,
                                                   std::span<const std::size_t> input,
                                                   std::size_t answer_size) const;
};

}  // namespace clade
