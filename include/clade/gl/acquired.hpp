#pragma once

#include <clade/gl/shared_object.hpp>
#include <clade/queue/queue.hpp>

#include <memory>
#include <vector>

namespace clade::gl {

/// Acquires OpenGL's objects for a queue while it lives. The queue's commands see all that OpenGL
/// was told to do before, and OpenGL's later commands see all that the queue has done.
class [[nodiscard]] Acquired {
 public:
  Acquired(Queue queue, const std::vector<SharedObject>& objects);
  Acquired(const Acquired&) = delete;
  Acquired& operator=(const Acquired&) = delete;
  ~Acquired();

  /// Releases the objects to OpenGL now. Unlike the destructor, which only logs, it throws on
  /// failure.
  void release();

 private:
  Queue queue_;
  std::vector<std::shared_ptr<detail::GlObjectState>> states_;
};

}  // namespace clade::gl
