#include <clade/device/info.hpp>

#include "device/text.hpp"

namespace clade::detail {

std::string InfoDecoder<std::string>::decode(const InfoBytes& bytes) {
  const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  return std::string(trimmed(text.substr(0, text.find('\0'))));
}

}  // namespace clade::detail
