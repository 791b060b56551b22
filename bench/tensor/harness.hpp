#pragma once

#include <clade/tensor.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace bench {

/// The random data that every contestant works on.
struct Inputs {
  std::vector<float> a;
  std::vector<float> b;
};

/// One library's way to do a workload.
struct Contestant {
  std::string name;
  /// Does the work once, and waits for it.
  std::function<void()> run;
  /// What the last run gave. A contestant that only moves the same bytes has none.
  std::function<std::vector<float>()> result;
  /// How many times the allowed error it gets, for peers that sum in one long chain.
  double leniency = 1;
};

struct Workload {
  std::string name;
  /// Builds the formula, as a user would write it.
  std::function<clade::Tensor()> formula;
  /// One element of the result, computed on the host in double precision.
  std::function<double(std::size_t)> expected;
  /// The error allowed, relative to the expected value and added to that.
  double relative_error = 1e-5;
  double absolute_error = 1e-6;
};

std::vector<Workload> make_workloads(const Inputs& inputs);

/// Each of these gives its contestants for a workload, or none.
using Peer = std::function<std::vector<Contestant>(const std::string& workload)>;

Peer plain_kernel_peer(const Inputs& inputs);
Peer boost_compute_peer(const Inputs& inputs);
Peer eigen_peer(const Inputs& inputs);

}  // namespace bench
