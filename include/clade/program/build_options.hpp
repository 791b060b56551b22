#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace clade {

/// How to compile a program: `BuildOptions().define("N", 16).flag("-cl-mad-enable")`.
class BuildOptions {
 public:
  /// A macro, and the text that it stands for.
  struct Define {
    std::string name;
    std::string value;
  };

  /// A header that is held in memory.
  struct Header {
    std::string name;
    std::string text;
  };

  /// Defines a macro as any text. A later definition of a name replaces the earlier one.
  BuildOptions& define(std::string_view name, std::string_view value = "1");

  /// Defines a macro as a literal of exactly this value.
  BuildOptions& define(std::string_view name, float value);
  BuildOptions& define(std::string_view name, double value);
  BuildOptions& define(std::string_view name, std::integral auto value) {
    return define(name, std::to_string(value));
  }

  /// Adds a folder in which `#include` looks.
  BuildOptions& include_dir(std::string path);

  /// Gives `#include` a header from memory. A later one of a name replaces the earlier one.
  BuildOptions& header(std::string name, std::string text);

  /// Adds text for the driver's compiler, as it is. `-I` in it counts as `include_dir`.
  BuildOptions& flag(std::string text);

  [[nodiscard]] const std::vector<Define>& defines() const noexcept { return defines_; }
  [[nodiscard]] const std::vector<std::string>& include_dirs() const noexcept {
    return include_dirs_;
  }
  [[nodiscard]] const std::vector<Header>& headers() const noexcept { return headers_; }
  [[nodiscard]] const std::vector<std::string>& flags() const noexcept { return flags_; }

 private:
  std::vector<Define> defines_;
  std::vector<std::string> include_dirs_;
  std::vector<Header> headers_;
  std::vector<std::string> flags_;
};

}  // namespace clade
