#pragma once

#include <map>
#include <string>
#include <utility>

#include "../compare/job.hpp"
#include "program.hpp"

namespace bench {

using Maker = std::function<Program(const Job&)>;
/// By the kind of job.
using Makers = std::map<std::string, Maker>;

/// Passes a job's sizes as arguments.
template <class... Sizes>
Maker maker(Program (*make)(Inputs&, Sizes...)) {
  return [=](const Job& job) {
    Inputs inputs;
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return make(inputs, job.sizes.at(I)...);
    }(std::index_sequence_for<Sizes...>());
  };
}

/// Names the device, and then runs each job on the standard input and prints samples of its
/// results. It gives the status to exit with.
int run_jobs(const Makers& makers, bool is_timed);

}  // namespace bench
