#pragma once

#include <clade/io/host_array.hpp>
#include <clade/io/tensor_files.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <string>

namespace clade::detail {

inline constexpr std::int64_t max_archive_entries = 65535;

/// Calls `take` with each array of an archive and its name. Before it reads any, it refuses an
/// archive whose entries claim more than `max_bytes` together.
void read_npz(const std::string& path, std::uint64_t max_bytes,
              const std::function<void(const std::string& name, const HostArray& array)>& take);

/// It replaces `path` whole or not at all.
void write_npz(const std::string& path, const std::map<std::string, HostArray>& arrays,
               Compression compression);

}  // namespace clade::detail
