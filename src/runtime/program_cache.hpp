#pragma once

#include <clade/program/program.hpp>

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/joined_source.hpp"
#include "runtime/lru_cache.hpp"

namespace clade::detail {

/// OpenCL C that a stream runs.
struct ProgramSource {
  /// Helper code, in order. Equal strings may be stated once in a program that joins several
  /// sources, and different ones never clash.
  std::vector<std::string> definitions{};
  /// Its kernels.
  std::string text{};
  /// Whether it may share a program. `text` must then hold only kernels and no macros; their names
  /// may equal those of another source's.
  bool can_share = false;
  /// One more build option.
  std::string flag{};
  /// If set, the binary is changed by this and built again.
  std::string (*edit)(std::string binary) = nullptr;
};

struct KernelRequest {
  const ProgramSource* source;
  std::string_view entry;
};

/// The sources that a stream has built, each found by its own content. It has no lock.
class ProgramCache {
 public:
  ProgramCache(Context context, Device device);

  /// One kernel for each request, in order: the same object for the same source and entry. The
  /// sources that are missing are built together. If some fail, the first one's error is thrown as
  /// if it had been built alone, and the others are kept.
  [[nodiscard]] std::vector<Kernel> kernels(std::span<const KernelRequest> requests);

  /// The number of sources.
  [[nodiscard]] std::size_t size() const noexcept { return sources_.size(); }
  /// Beyond this many sources, the least recently used are evicted.
  void set_limit(std::size_t sources);
  void clear() { sources_.shrink_to(0); }

 private:
  struct Built {
    Program program;
    Renamings renamed;
    std::map<std::string, Kernel, std::less<>> kernels{};

    [[nodiscard]] const Kernel& kernel(std::string_view entry);
  };
  struct Missing;
  /// The sources of one program.
  using Batch = std::vector<Missing*>;

  /// The results are in the order of the sources, and last until the cache is next shrunk.
  [[nodiscard]] std::vector<Built*> find_or_build(std::span<const ProgramSource* const> sources);
  [[nodiscard]] std::vector<Batch> batches_of(std::span<Missing> missing) const;
  void build_batch(std::span<Missing* const> batch) const;
  [[nodiscard]] Program build(const std::string& text, const ProgramSource& settings) const;

  Context context_;
  Device device_;
  BuildOptions options_;
  std::size_t threads_;
  std::size_t limit_ = 0;
  LruCache<std::string, Built> sources_;
};

}  // namespace clade::detail
