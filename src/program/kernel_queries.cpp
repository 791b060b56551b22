#include <clade/program/kernel.hpp>
#include <clade/raw/generated/extension_functions.hpp>

#include "device/context_state.hpp"
#include "device/feature.hpp"
#include "program/kernel_state.hpp"

namespace clade {

raw::cl_kernel Kernel::native_for_query() const { return detail::state_of(*this).native.get(); }

detail::InfoBytes Kernel::sub_group_answer(KernelSubGroupInfo query, const Device& device,
                                           std::span<const std::size_t> input,
                                           std::size_t answer_size) const {
  const std::string action = fmt::format("query {} of \"{}\"", to_string(query), name());
  detail::require(device, Feature::sub_groups, action);
  detail::InfoBytes answer(answer_size);
  // The extensions that came before OpenCL 2.1 have their own function, and only these queries.
  constexpr Version first_in_core{2, 1};
  if (query != KernelSubGroupInfo::max_sub_group_size_for_ndrange &&
      query != KernelSubGroupInfo::sub_group_count_for_ndrange) {
    detail::require(device, first_in_core, action);
  }
  const auto ask = [&](auto... arguments) {
    return device.version() >= first_in_core ? raw::get_kernel_sub_group_info(arguments...)
                                             : raw::Extensions(device.platform().native())
                                                   .get_kernel_sub_group_info_khr(arguments...);
  };
  raw::check(ask(native_for_query(), device.native(), query, input.size_bytes(),
                 input.empty() ? nullptr : input.data(), answer.size(), answer.data(), nullptr),
             "{}", action);
  return answer;
}

}  // namespace clade
