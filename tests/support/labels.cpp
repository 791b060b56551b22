#include "support/labels.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace clade::test {
namespace {

using Labels = std::set<Label>;

struct Rule {
  LabelRule::Scope scope;
  std::string where;
  int line;
  Labels labels;
  bool is_used = false;

  bool covers(const testing::TestInfo& test) const {
    if (scope == LabelRule::Scope::parameter) {
      return std::string_view(test.name()).ends_with("/" + where);
    }
    return test.file() == where && (scope == LabelRule::Scope::file || test.line() == line + 1);
  }
};

std::vector<Rule>& rules() {
  static std::vector<Rule> all;
  return all;
}

Labels parse_labels(std::string_view list) {
  static const std::map<std::string, Label> by_name{{"small", Label::small},
                                                    {"each_runtime", Label::each_runtime},
                                                    {"no_driver", Label::no_driver},
                                                    {"threads", Label::threads},
                                                    {"gpu_kernels", Label::gpu_kernels},
                                                    {"cpu_kernels", Label::cpu_kernels},
                                                    {"ends_mpi", Label::ends_mpi},
                                                    {"exhaustive", Label::exhaustive},
                                                    {"much_local_memory", Label::much_local_memory},
                                                    {"any_ranks", Label::any_ranks}};
  Labels labels;
  std::istringstream names{std::string(list)};
  for (std::string name; std::getline(names, name, ',');) {
    if (!by_name.contains(name)) throw std::invalid_argument("there is no label '" + name + "'");
    labels.insert(by_name.at(name));
  }
  return labels;
}

Labels labels_of(const testing::TestInfo& test) {
  Labels labels;
  for (Rule& rule : rules()) {
    if (!rule.covers(test)) continue;
    rule.is_used = true;
    labels.insert(rule.labels.begin(), rule.labels.end());
  }
  return labels;
}

bool share_one(const Labels& some, const Labels& others) {
  return std::ranges::find_first_of(some, others) != some.end();
}

}  // namespace

LabelRule::LabelRule(Scope scope, std::string_view file_or_parameter, int line,
                     std::initializer_list<Label> labels) {
  rules().push_back({scope, std::string(file_or_parameter), line, labels});
}

void select_by_labels(int argc, char** argv) {
  Labels wanted;
  Labels unwanted;
  for (const std::string_view argument : std::span(argv, argc).subspan(1)) {
    const std::string_view list = argument.substr(argument.find('=') + 1);
    if (argument.starts_with("--labels=")) {
      wanted.merge(parse_labels(list));
    } else if (argument.starts_with("--without-labels=")) {
      unwanted.merge(parse_labels(list));
    } else if (argument != "--help") {
      throw std::invalid_argument(fmt::format("unknown argument '{}'", argument));
    }
  }

  std::string filter = GTEST_FLAG_GET(filter);
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  for (int i = 0; i < all.total_test_suite_count(); ++i) {
    const testing::TestSuite& suite = *all.GetTestSuite(i);
    for (int j = 0; j < suite.total_test_count(); ++j) {
      const testing::TestInfo& test = *suite.GetTestInfo(j);
      const Labels labels = labels_of(test);
      if ((wanted.empty() || share_one(labels, wanted)) && !share_one(labels, unwanted)) continue;
      const char separator = filter.find('-') == std::string::npos ? '-' : ':';
      filter += fmt::format("{}{}.{}", separator, suite.name(), test.name());
    }
  }
  GTEST_FLAG_SET(filter, filter);

  for (const Rule& rule : rules()) {
    if (rule.is_used) continue;
    throw std::logic_error(
        fmt::format("{}, line {}: no test has these labels", rule.where, rule.line));
  }
}

}  // namespace clade::test
