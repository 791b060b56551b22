#include <clade/program/kernel.hpp>

#include "device/context_state.hpp"
#include "device/feature.hpp"
#include "memory/svm_state.hpp"
#include "program/kernel_state.hpp"

namespace clade {

void detail::KernelState::set_indirect_svm(std::vector<AnySvm> blocks) {
  const std::string action = fmt::format("set the indirect SVM of \"{}\"", signature.name);
  require(executable->context(), Feature::coarse_svm, action);
  std::vector<void*> addresses;
  for (const AnySvm& block : blocks) {
    if (block.context() != executable->context()) {
      throw ArgumentError(action + ": a block is from another context", Status::invalid_context);
    }
    if (block.native() != nullptr) addresses.push_back(block.native());
  }
  // Drivers refuse an empty list, so clearing the earlier one takes a new native kernel.
  if (!addresses.empty()) {
    raw::check(raw::set_kernel_exec_info(slots.kernel(), raw::KernelExecInfo::svm_ptrs,
                                         addresses.size() * sizeof(void*), addresses.data()),
               "{}", action);
  }
  const std::vector<AnySvm> earlier = std::exchange(indirect_svm, {});
  if (addresses.empty() && !earlier.empty()) renew_slots();
  if (!addresses.empty()) indirect_svm = std::move(blocks);
}

void Kernel::set_indirect_svm(std::vector<AnySvm> blocks) const {
  detail::KernelState& state = detail::state_of(*this);
  const std::scoped_lock lock(state.launching);
  state.set_indirect_svm(std::move(blocks));
}

}  // namespace clade
