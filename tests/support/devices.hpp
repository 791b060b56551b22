#pragma once

#include <clade/queue.hpp>

#include <string_view>

namespace clade::test {

/// One context on `default_device()`, for the whole test program.
const Context& shared_context();

/// `source`, built in `shared_context()`. Each text is compiled once, since that is slow.
Program built_program(std::string_view source);

}  // namespace clade::test
