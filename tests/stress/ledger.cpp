#include "ledger.hpp"

#include <clade/device.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <thread>
#include <tuple>
#include <utility>

namespace clade::test {
namespace {

using raw::Command;

struct Account {
  const char* name;
  Command retain;
  Command release;
};

// Handles come first, in the order of `account_of`.
constexpr std::array<Account, 9> accounts{{
    {"contexts", Command::retain_context, Command::release_context},
    {"queues", Command::retain_command_queue, Command::release_command_queue},
    {"memory objects", Command::retain_mem_object, Command::release_mem_object},
    {"samplers", Command::retain_sampler, Command::release_sampler},
    {"programs", Command::retain_program, Command::release_program},
    {"kernels", Command::retain_kernel, Command::release_kernel},
    {"events", Command::retain_event, Command::release_event},
    {"command buffers", Command::retain_command_buffer_khr, Command::release_command_buffer_khr},
    {"SVM blocks", Command::svm_alloc, Command::svm_free},
}};
constexpr std::size_t svm_account = accounts.size() - 1;

template <class T, class... Handles>
constexpr std::size_t position_among() {
  constexpr std::array matches{std::is_same_v<T, Handles>...};
  return std::ranges::find(matches, true) - matches.begin();
}

template <class T>
constexpr std::size_t account_of =
    position_among<T, raw::cl_context, raw::cl_command_queue, raw::cl_mem, raw::cl_sampler,
                   raw::cl_program, raw::cl_kernel, raw::cl_event, raw::cl_command_buffer_khr>();

template <class T>
constexpr bool is_handle = account_of<T> < svm_account;

constexpr bool is_listed(Command command, Command Account::* role) {
  return std::ranges::find(accounts, command, role) != accounts.end();
}

struct Books {
  raw::Table driver;
  std::array<std::atomic<std::int64_t>, accounts.size()> references{};
  std::atomic<std::int64_t> mappings{0};
  std::atomic<std::int64_t> device_bytes{0};
  std::atomic<std::int64_t> commands{0};
};

Books books;
thread_local Status next_release_status = Status::success;

void add_to(std::atomic<std::int64_t>& total, std::int64_t amount) {
  total.fetch_add(amount, std::memory_order_relaxed);
}

template <class Handle>
void book(Handle handle, std::int64_t change) {
  if (handle == nullptr) return;
  add_to(books.references.at(account_of<Handle>), change);
  if constexpr (std::is_same_v<Handle, raw::cl_mem>) {
    std::size_t bytes = 0;
    std::ignore = books.driver.get<Command::get_mem_object_info>()(handle, MemInfo::size,
                                                                   sizeof(bytes), &bytes, nullptr);
    add_to(books.device_bytes, change * static_cast<std::int64_t>(bytes));
  }
}

template <class Argument>
void book_if_event([[maybe_unused]] Argument argument) {
  if constexpr (std::is_same_v<Argument, raw::cl_event*>) {
    add_to(books.commands, 1);
    if (argument != nullptr) book(*argument, 1);
  }
}

template <Command Which, class Function = raw::FunctionPointer<Which>>
struct Booked;

template <Command Which, class Result, class... Arguments>
struct Booked<Which, Result (*)(Arguments...)> {
  static constexpr bool is_needed =
      is_handle<Result> || (std::is_same_v<Arguments, raw::cl_event*> || ...) ||
      is_listed(Which, &Account::retain) || is_listed(Which, &Account::release);

  static Result call(Arguments... arguments) {
    const auto driver = books.driver.get<Which>();
    if constexpr (Which == Command::svm_free) {
      driver(arguments...);
      add_to(books.references[svm_account], -1);
    } else if constexpr (is_listed(Which, &Account::release)) {
      book(arguments..., -1);
      const Status status = driver(arguments...);
      return std::min(status, std::exchange(next_release_status, Status::success));
    } else {
      const Result result = driver(arguments...);
      if constexpr (Which == Command::svm_alloc) {
        add_to(books.references[svm_account], result != nullptr ? 1 : 0);
      } else if constexpr (is_listed(Which, &Account::retain)) {
        book(arguments..., 1);
      } else if constexpr (is_handle<Result>) {
        book(result, 1);
      } else {
        (book_if_event(arguments), ...);
        // Of the commands, only those that map give an address.
        if constexpr (std::is_pointer_v<Result>) add_to(books.mappings, 1);
        if constexpr (Which == Command::enqueue_unmap_mem_object) add_to(books.mappings, -1);
      }
      return result;
    }
  }
};

template <Command Which>
void interpose(raw::Table& table, raw::cl_platform_id platform) {
  if constexpr (Booked<Which>::is_needed) {
    if (books.driver.get<Which>() == nullptr) {
      const auto find = books.driver.get<Command::get_extension_function_address_for_platform>();
      void* const extension = find(platform, raw::to_string(Which).c_str());
      if (extension == nullptr) return;
      books.driver.set<Which>(reinterpret_cast<raw::FunctionPointer<Which>>(extension));
    }
    table.set<Which>(Booked<Which>::call);
  }
}

template <std::size_t... Index>
raw::Table booking_table(std::index_sequence<Index...> /*core*/) {
  raw::cl_platform_id platform = default_device().platform().native();
  raw::Table table = books.driver = raw::system_table();
  (interpose<static_cast<Command>(Index)>(table, platform), ...);
  interpose<Command::create_command_buffer_khr>(table, platform);
  interpose<Command::retain_command_buffer_khr>(table, platform);
  interpose<Command::release_command_buffer_khr>(table, platform);
  interpose<Command::enqueue_command_buffer_khr>(table, platform);
  return table;
}

// The registry lists the core functions first, and this one last among them.
constexpr std::size_t core_count = static_cast<std::size_t>(Command::enqueue_task) + 1;

}  // namespace

Ledger::Ledger() : scope_(booking_table(std::make_index_sequence<core_count>())) {}

References Ledger::references() {
  References open;
  for (std::size_t index = 0; index < accounts.size(); ++index) {
    const std::int64_t held = books.references.at(index).load(std::memory_order_relaxed);
    if (held != 0) open[accounts.at(index).name] = held;
  }
  const std::int64_t mappings = books.mappings.load(std::memory_order_relaxed);
  if (mappings != 0) open["mappings"] = mappings;
  return open;
}

References Ledger::references_settling_at(const References& expected) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  while (references() != expected && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(200us);
  }
  return references();
}

std::int64_t Ledger::device_bytes() { return books.device_bytes.load(std::memory_order_relaxed); }

std::int64_t Ledger::commands() { return books.commands.load(std::memory_order_relaxed); }

bool Ledger::is_release(Command command) { return is_listed(command, &Account::release); }

void Ledger::misreport_next_release(Status status) { next_release_status = status; }

}  // namespace clade::test
