#include "memory/retained_sub_buffers.hpp"

#include "device/query.hpp"

namespace clade::detail {

void RetainedSubBuffers::add(raw::cl_mem sub_buffer) {
  const std::scoped_lock lock(mutex_);
  // Sweep only when their number has doubled, so that making many takes linear time.
  if (sub_buffers_.size() >= next_sweep_) {
    for (Owned<raw::cl_mem>& held : sub_buffers_) {
      const auto references = [&] {
        return query<std::uint32_t>(raw::get_mem_object_info, held.get(),
                                    raw::MemInfo::reference_count);
      };
      if (held && references() == 1) held.reset();
    }
    std::erase(sub_buffers_, nullptr);
    next_sweep_ = 2 * sub_buffers_.size();
  }
  sub_buffers_.push_back(adopted(retained(sub_buffer)));
}

void RetainedSubBuffers::remove(raw::cl_mem sub_buffer) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(sub_buffers_,
                [&](const Owned<raw::cl_mem>& held) { return held.get() == sub_buffer; });
}

}  // namespace clade::detail
