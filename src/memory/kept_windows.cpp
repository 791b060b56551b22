#include "memory/kept_windows.hpp"

#include "device/query.hpp"

namespace clade::detail {

void KeptWindows::add(raw::cl_mem window) {
  const std::scoped_lock lock(mutex_);
  // Only when their number has doubled, so that making many takes linear time.
  if (windows_.size() >= next_sweep_) {
    for (Owned<raw::cl_mem>& kept : windows_) {
      const auto references = [&] {
        return query<std::uint32_t>(raw::get_mem_object_info, kept.get(),
                                    raw::MemInfo::reference_count);
      };
      if (kept && references() == 1) kept.reset();
    }
    std::erase(windows_, nullptr);
    next_sweep_ = 2 * windows_.size();
  }
  windows_.push_back(adopted(retained(window)));
}

void KeptWindows::remove(raw::cl_mem window) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(windows_, [&](const Owned<raw::cl_mem>& kept) { return kept.get() == window; });
}

}  // namespace clade::detail
