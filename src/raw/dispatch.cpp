#include <clade/base/error.hpp>
#include <clade/raw/dispatch.hpp>
#include <clade/raw/loader.hpp>
#include <clade/raw/table.hpp>

#include "base/fork.hpp"
#include "base/immortal.hpp"
#include "base/system.hpp"
#include "raw/command_facts.hpp"

#include <fmt/core.h>

#include <map>
#include <mutex>
#include <utility>

namespace clade::raw {
namespace {

using detail::Address;
using detail::Entries;

// Decides where calls go. `Entries` are its caches, which it empties whenever that changes.
class Router {
 public:
  // A fork empties the caches, so every call in the child is checked, at no cost to other
  // processes.
  Router() {
    static constinit std::atomic<Router*> only{nullptr};
    only = this;
    clade::detail::run_in_forked_children([] { only.load()->forget_addresses(); });
  }

  Entries& entries_of(cl_platform_id platform) {
    const std::scoped_lock lock(mutex_);
    const auto [position, is_new] = extension_entries_.try_emplace(platform);
    if (is_new) position->second.platform = platform;
    return position->second;
  }

  Address find(const Entries& entries, Command command) {
    const std::scoped_lock lock(mutex_);
    const Table& table = replacement_ != nullptr ? *replacement_ : system_table();
    const Address address = table.address(command);
    if (address != nullptr || entries.platform == nullptr) return address;
    const auto ask = table.get<Command::get_extension_function_address_for_platform>();
    if (ask == nullptr) return nullptr;
    return reinterpret_cast<Address>(ask(entries.platform, facts_of(command).name));
  }

  detail::Route route(Entries& entries, Command command) {
    std::unique_lock lock(mutex_);
    const Address address = find(entries, command);
    if (address == nullptr) throw_missing(entries, command);
    const std::shared_ptr<const Interceptor> interceptor = interceptor_;
    if (!interceptor) entries.addresses[static_cast<std::size_t>(command)] = address;
    lock.unlock();
    return {.address = address, .fault = interceptor ? (*interceptor)(command) : Status::success};
  }

  const Table* exchange_table(const Table* table) {
    const std::scoped_lock lock(mutex_);
    forget_addresses();
    return std::exchange(replacement_, table);
  }

  std::shared_ptr<const Interceptor> exchange_interceptor(std::shared_ptr<const Interceptor> next) {
    const std::scoped_lock lock(mutex_);
    forget_addresses();
    return std::exchange(interceptor_, std::move(next));
  }

 private:
  void forget_addresses() {
    const auto forget = [](Entries& entries) {
      for (auto& address : entries.addresses) address = nullptr;
    };
    forget(detail::core_entries);
    for (auto& [platform, entries] : extension_entries_) forget(entries);
  }

  [[noreturn]] void throw_missing(const Entries& entries, Command command) const {
    const CommandFacts& facts = facts_of(command);
    if (replacement_ == nullptr && !loader().found) {
      throw Unsupported(fmt::format("call {}: {}", facts.name, loader().problem),
                        Status::platform_not_found_khr);
    }
    throw Unsupported(fmt::format("call {}: the {} lacks this function of {}", facts.name,
                                  entries.platform != nullptr ? "platform" : "OpenCL loader",
                                  facts.origin));
  }

  std::recursive_mutex mutex_;  // A replaced table's lookup function may itself call OpenCL.
  const Table* replacement_ = nullptr;
  std::shared_ptr<const Interceptor> interceptor_;
  std::map<cl_platform_id, Entries> extension_entries_;
};

Router& router() {
  clade::detail::refuse_if_forked("call", "OpenCL");
  return clade::detail::immortal<Router>();
}

}  // namespace

constinit Entries detail::core_entries;

Entries& detail::entries_of(cl_platform_id platform) { return router().entries_of(platform); }

bool detail::has(const Entries& entries, Command command) {
  return router().find(entries, command) != nullptr;
}

detail::Route detail::find_route(Entries& entries, Command command) {
  clade::detail::watch_for_fork();
  return router().route(entries, command);
}

bool has(Command command) { return detail::has(detail::core_entries, command); }

std::string to_string(Command command) { return facts_of(command).name; }

ScopedTable::ScopedTable(const Table& table)
    : table_(table), previous_(router().exchange_table(&table_)) {}

ScopedTable::~ScopedTable() {
  if (!clade::detail::is_forked_child()) router().exchange_table(previous_);
}

ScopedInterceptor::ScopedInterceptor(Interceptor interceptor)
    : previous_(
          router().exchange_interceptor(std::make_shared<Interceptor>(std::move(interceptor)))) {}

ScopedInterceptor::~ScopedInterceptor() {
  if (!clade::detail::is_forked_child()) router().exchange_interceptor(std::move(previous_));
}

}  // namespace clade::raw
