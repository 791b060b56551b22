#pragma once

#include <concepts>
#include <memory>
#include <utility>

namespace clade {

/// Something to run later: any callable without parameters, move-only ones included.
class Work {
 public:
  template <class Function>
    requires(!std::same_as<Function, Work> && std::invocable<Function&>)
  Work(Function function) : callable_(new Holder<Function>(std::move(function))) {}

  /// Runs the callable.
  void operator()() const { callable_->run(); }

 private:
  struct Callable {
    virtual ~Callable() = default;
    virtual void run() = 0;
  };

  template <class Function>
  struct Holder final : Callable {
    explicit Holder(Function&& held) : function(std::move(held)) {}
    void run() override { function(); }
    Function function;
  };

  // Shared, so that a Work can be handed to event loops that want a std::function.
  std::shared_ptr<Callable> callable_;
};

}  // namespace clade
