#pragma once

// What the programs that time C++ and CUDA contestants share: jobs, data, timing and checking.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace bench {

/// One line of input, from jobs.py: its number, the kind of work, and that kind's sizes.
struct Job {
  std::string number;
  std::string kind;
  std::vector<std::int64_t> sizes;
};

inline bool read_job(Job& job) {
  std::string line;
  if (!std::getline(std::cin, line)) return false;
  std::istringstream words(line);
  job = {};
  words >> job.number >> job.kind;
  for (std::int64_t size = 0; words >> size;) job.sizes.push_back(size);
  return true;
}

/// Element `i` of the endless random array `which`, by SplitMix64's mixing function.
inline std::uint32_t random_word(int which, std::int64_t i) {
  std::uint64_t z = ((static_cast<std::uint64_t>(i) * 4) + which + 1) * 0x9E3779B97F4A7C15;
  z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9;
  z = (z ^ (z >> 27U)) * 0x94D049BB133111EB;
  return static_cast<std::uint32_t>(z >> 32U);
}

/// The same, uniform from -1 to 1.
inline float random_float(int which, std::int64_t i) {
  return static_cast<float>(static_cast<std::int32_t>(random_word(which, i))) * 0x1p-31F;
}

template <class T>
std::vector<T> first_elements(T (*element)(int, std::int64_t), int which, std::int64_t count) {
  std::vector<T> values(count);
  for (std::int64_t i = 0; i < count; ++i) values[i] = element(which, i);
  return values;
}

/// What a job's result must be.
struct Answer {
  std::int64_t size = 0;
  /// One element, computed on the host in double precision.
  std::function<double(std::int64_t)> element;
  /// The error allowed, relative to the element and added to that.
  double relative_error = 1e-5;
  double absolute_error = 1e-6;
};

/// One library's way to do a job.
struct Contestant {
  std::string name;
  /// Does the work once, and waits for it.
  std::function<void()> run;
  /// One element of what the last run gave. Empty for one that only moves the same bytes.
  std::function<double(std::int64_t)> element;
  /// How many times the allowed error it gets, for peers that sum in one long chain.
  double leniency = 1;
};

inline double milliseconds_of(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

/// Of so many runs; by default of at least 3, and as many more as fit in a tenth of a second, up to
/// 1001.
inline double median_milliseconds(const Contestant& contestant, std::size_t runs = 0) {
  const std::size_t least = runs == 0 ? 3 : runs;
  const std::size_t most = runs == 0 ? 1001 : runs;
  std::vector<double> times;
  for (double total = 0; times.size() < least || (times.size() < most && total < 100);) {
    total += times.emplace_back(milliseconds_of(contestant.run));
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

/// Holds contestants to an answer, at its last element and up to 256 others, spread evenly.
class Check {
 public:
  explicit Check(const Answer& answer) : answer_(answer), stride_((answer.size / 257) | 1) {
    for (std::int64_t i = answer.size - 1; i >= 0; i -= stride_)
      expected_.push_back(answer.element(i));
  }

  /// Throws for a wrong element. Gives the norm of the errors over that of the elements.
  double error_of(const Contestant& contestant) const {
    double errors = 0;
    double elements = 0;
    std::int64_t i = answer_.size - 1;
    for (const double expected : expected_) {
      const double found = contestant.element(i);
      const double allowed =
          answer_.absolute_error + (answer_.relative_error * std::fabs(expected));
      if (!(std::fabs(found - expected) <= allowed * contestant.leniency)) {
        throw std::runtime_error(contestant.name + " gives " + std::to_string(found) + " at " +
                                 std::to_string(i) + ", not " + std::to_string(expected));
      }
      errors += (found - expected) * (found - expected);
      elements += expected * expected;
      i -= stride_;
    }
    return errors == 0 ? 0 : std::sqrt(errors / elements);
  }

 private:
  Answer answer_;
  std::int64_t stride_;
  std::vector<double> expected_;
};

/// One line of output, for run.py.
inline void report(const Job& job, const std::string& contestant, const char* measure,
                   double value) {
  std::printf("%s\t%s\t%s\t%.6g\n", job.number.c_str(), contestant.c_str(), measure, value);
  std::fflush(stdout);
}

/// Warms a contestant up, times it and checks it.
inline void compete(const Job& job, const Contestant& contestant, const Check& check) {
  contestant.run();
  const double milliseconds = median_milliseconds(contestant);
  if (contestant.element) report(job, contestant.name, "error", check.error_of(contestant));
  report(job, contestant.name, "ms", milliseconds);
}

/// The product of arrays 0 and 1 as `[rows, inner]` and `[inner, columns]`, after `round`.
inline Answer product_answer(const Job& job, double error, float (*round)(float) = nullptr) {
  const std::int64_t inner = job.sizes[1];
  const std::int64_t columns = job.sizes[2];
  const auto operand = [=](int which, std::int64_t i) -> double {
    return round == nullptr ? random_float(which, i) : round(random_float(which, i));
  };
  const auto element = [=](std::int64_t i) {
    double sum = 0;
    for (std::int64_t k = 0; k < inner; ++k) {
      sum += operand(0, (i / columns * inner) + k) * operand(1, (k * columns) + (i % columns));
    }
    return sum;
  };
  return {job.sizes[0] * columns, element, error, error * std::sqrt(inner)};
}

}  // namespace bench
