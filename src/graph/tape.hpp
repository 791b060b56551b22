#pragma once

#include <any>
#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string_view>

#include "graph/node.hpp"

// Evaluation drops a node's inputs, so derivatives are taken from a record of their own.
namespace clade::graph {

/// How some nodes were made.
struct Record {
  /// If this is empty, the one output is simply its node's operation on the inputs.
  std::string_view function;
  Inputs inputs;
  Inputs outputs;
  std::any settings{};
};

/// Until it is closed, a tape records each floating node that depends on a watched one, whichever
/// thread makes it. Several tapes may be open at once.
class Tape {
 public:
  Tape();
  Tape(const Tape&) = delete;
  Tape& operator=(const Tape&) = delete;
  ~Tape() { close(); }

  /// A new node with the same value.
  [[nodiscard]] NodePtr watch(NodePtr node) const;
  void close() noexcept;

  [[nodiscard]] bool has(const Node& node) const noexcept;
  /// The records of a closed tape, each after those of its inputs. A function's record follows the
  /// records of the operations that it is written with, and replaces them.
  [[nodiscard]] const std::deque<Record>& records() const noexcept { return records_; }

 private:
  std::shared_ptr<Recorder> recorder_;
  std::deque<Record> records_;
};

/// Whether an open tape has a node.
[[nodiscard]] bool is_recorded(const Node& node) noexcept;

/// For a node that has just been made.
void record_operation(const NodePtr& node);

/// Records that `outputs`, which have just been made or are replaced here, are a function of
/// `inputs`. Its name must be a literal.
void record_function(std::string_view function, std::span<const NodePtr> inputs,
                     std::span<NodePtr> outputs, const std::any& settings = {});

/// While one exists, this thread is taking a derivative, and its nodes are marked with the scope's
/// number. A later scope has a higher one.
class DerivativeScope {
 public:
  DerivativeScope() noexcept;
  DerivativeScope(const DerivativeScope&) = delete;
  DerivativeScope& operator=(const DerivativeScope&) = delete;
  ~DerivativeScope() { innermost = outer_; }

  /// 0 outside any.
  [[nodiscard]] static std::uint64_t current() noexcept { return innermost; }

 private:
  static inline thread_local constinit std::uint64_t innermost = 0;
  std::uint64_t outer_ = innermost;
};

}  // namespace clade::graph
