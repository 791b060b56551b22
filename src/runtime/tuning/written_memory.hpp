#pragma once

#include <clade/queue.hpp>

#include <span>
#include <string>
#include <vector>

namespace clade::detail {

/// A buffer or an image that a kernel may write, with a copy of what it held at first.
class WrittenMemory {
 public:
  WrittenMemory(Queue queue, const Parameter& parameter, const Argument& argument);

  /// The name of the kernel's parameter.
  [[nodiscard]] const std::string& name() const noexcept { return name_; }
  [[nodiscard]] const std::vector<Field>& fields() const noexcept { return fields_; }
  /// The current contents of the part that the argument covers.
  [[nodiscard]] std::vector<std::byte> read() const;
  void restore() const;

 private:
  Queue queue_;
  std::string name_;
  std::vector<Field> fields_;
  Buffer<std::byte> buffer_;
  Image image_;
  Buffer<std::byte> original_;
  std::size_t meant_bytes_ = 0;
};

/// One for each argument that the kernel may write. Throws `Unsupported` for shared virtual memory
/// or a pipe.
[[nodiscard]] std::vector<WrittenMemory> written_memory(const Queue& queue, const Signature& kernel,
                                                        std::span<const Argument> arguments);

}  // namespace clade::detail
