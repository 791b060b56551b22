#pragma once

#include <clade/mpi/communicator.hpp>

#include "mpi/channel.hpp"

#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>

namespace clade::mpi {

/// The part of an operation that talks to the other ranks. It begins with `Peers::agree`.
template <class Result>
using Exchange = std::function<Result(const Peers&)>;

}  // namespace clade::mpi

namespace clade::detail {

/// What the handles of a communicator share.
class CommunicatorState {
 public:
  explicit CommunicatorState(MPI_Comm parent) : channel_(mpi::Channel::open(parent)) {}
  CommunicatorState(const CommunicatorState&) = delete;
  CommunicatorState& operator=(const CommunicatorState&) = delete;
  ~CommunicatorState() { channel_->close(); }

  [[nodiscard]] const mpi::Channel& channel() const noexcept { return *channel_; }
  [[nodiscard]] const mpi::Peers& peers() const noexcept { return channel_->peers(); }

  [[nodiscard]] Device device() const;
  [[nodiscard]] Stream stream();

  /// Calls `begin`, which checks the arguments and enqueues the downloads, and posts the exchange
  /// that it returns. If it throws, the other ranks are told instead.
  template <class Result>
  Future<Result> start(const std::function<mpi::Exchange<Result>()>& begin) {
    mpi::Exchange<Result> exchange;
    try {
      exchange = begin();
    } catch (const std::exception&) {
      exchange = [error = std::current_exception()](const mpi::Peers& peers) {
        peers.agree([&]() -> std::string { std::rethrow_exception(error); });
        return Result();
      };
    }
    Promise<Result> promise;
    Future<Result> result = promise.future();
    channel_->post(
        [&peers = peers(), exchange = std::move(exchange), promise = std::move(promise)]() mutable {
          // What the exchange holds is released before the caller wakes.
          promise.set_from([&] { return std::exchange(exchange, nullptr)(peers); });
        });
    return result;
  }

 private:
  std::shared_ptr<mpi::Channel> channel_;
  std::mutex stream_mutex_;
  Stream stream_;
};

}  // namespace clade::detail
