#pragma once

#include <clade/base/generated/status.hpp>

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace clade {

/// The base of everything Clade throws. The message names the action, the object and the values.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, Status status = Status::invalid_operation)
      : std::runtime_error(message), status_(status) {}

  /// The driver's status or, where Clade refused before calling it, the status nearest in meaning.
  [[nodiscard]] Status status() const noexcept { return status_; }

 private:
  Status status_;
};

/// What the compiler said for one device, with positions as `file:line:column` in the user's files.
struct DeviceLog {
  std::string device;  ///< Its name.
  std::string text;
};

/// A program did not compile or link. The message holds the compiler's log.
class BuildError : public Error {
 public:
  explicit BuildError(const std::string& message, Status status = Status::build_program_failure,
                      std::vector<DeviceLog> logs = {})
      : Error(message, status), logs_(std::move(logs)) {}

  /// One for each device of the build, in their order.
  [[nodiscard]] const std::vector<DeviceLog>& logs() const noexcept { return logs_; }

 private:
  std::vector<DeviceLog> logs_;
};

/// A call or a kernel launch was given a value it cannot take.
class ArgumentError : public Error {
 public:
  explicit ArgumentError(const std::string& message, Status status = Status::invalid_value)
      : Error(message, status) {}
};

/// Shapes or axes do not fit the operation.
class ShapeError : public Error {
 public:
  explicit ShapeError(const std::string& message) : Error(message, Status::invalid_value) {}
};

/// An index is out of range. Only the device sees it, so reading the result is what throws.
class IndexError : public Error {
 public:
  explicit IndexError(const std::string& message) : Error(message, Status::invalid_value) {}
};

/// A matrix is singular, not positive definite, or not finite. Reading the result is what throws.
class LinalgError : public Error {
 public:
  explicit LinalgError(const std::string& message) : Error(message, Status::invalid_value) {}
};

/// The device, its driver or the system lacks what was asked for.
class Unsupported : public Error {
 public:
  using Error::Error;
};

/// The device or its driver ran out of memory.
class OutOfMemory : public Error {
 public:
  explicit OutOfMemory(const std::string& message,
                       Status status = Status::mem_object_allocation_failure)
      : Error(message, status) {}
};

}  // namespace clade
