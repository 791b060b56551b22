#pragma once

#include <span>
#include <stdexcept>
#include <string_view>

// One entry point for each thing that Clade parses itself. Each takes any bytes, and tells whether
// the parser accepted them. It throws if the parser broke a promise, or threw what it must not.
namespace clade::fuzz {

bool binaries(std::string_view input);
bool build_log(std::string_view input);
bool exif(std::string_view input);
bool declarations(std::string_view input);
bool includes(std::string_view input);
bool npy(std::string_view input);
bool npz(std::string_view input);
bool properties(std::string_view input);
bool run_values(std::string_view input);
bool safetensors(std::string_view input);
bool tuning_table(std::string_view input);

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

/// Takes the text up to the next form feed, which separates the parts of an input.
inline std::string_view take_part(std::string_view& input) {
  const std::string_view part = input.substr(0, input.find('\f'));
  input.remove_prefix(part.size() == input.size() ? part.size() : part.size() + 1);
  return part;
}

/// Whether `parse` returns, as opposed to throwing a `Refusal`.
template <class Refusal, class Parse>
bool accepts(const Parse& parse) {
  try {
    parse();
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

}  // namespace clade::fuzz
