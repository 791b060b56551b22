#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace clade::cli {

/// Reads Oclgrind's log, and prints each fault once: it reports one for every work-item.
class Findings {
 public:
  /// Takes the next piece of the log, which may end anywhere.
  void read(std::string_view text);
  /// Prints what an unfinished log still holds.
  void finish();

  /// The faults, told apart by their kind, kernel and lines.
  [[nodiscard]] std::size_t count() const noexcept { return seen_.size(); }
  /// Oclgrind's reports, repeats included.
  [[nodiscard]] std::size_t reports() const noexcept { return reports_; }
  /// Whether Oclgrind reached its limit of reports, and so may have hidden other faults.
  [[nodiscard]] bool is_cut_short() const noexcept { return is_cut_short_; }

 private:
  void read_line(std::string_view line);
  void end_report();

  std::string unread_;
  std::vector<std::string> report_;
  std::set<std::string> seen_;
  std::size_t reports_ = 0;
  bool is_cut_short_ = false;
};

}  // namespace clade::cli
