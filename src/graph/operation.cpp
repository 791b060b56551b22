#include "graph/operation.hpp"

#include <cmath>
#include <cstring>

namespace clade::graph {

double Operation::bound_magnitude(const detail::GraphNode& /*node*/) const { return INFINITY; }

void write_text_key(std::string_view text, std::vector<std::int64_t>& key) {
  key.push_back(std::ssize(text));
  const std::size_t first = key.size();
  key.resize(first + (text.size() / sizeof(std::int64_t)) + 1);
  if (!text.empty()) std::memcpy(&key[first], text.data(), text.size());
}

}  // namespace clade::graph
