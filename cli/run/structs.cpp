#include "run/structs.hpp"

#include "run/numbers.hpp"
#include "text.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace clade::cli {
namespace {

using Member = StructLayout::Member;
using Items = std::vector<std::string_view>;

// At the commas outside all brackets.
Items split_items(std::string_view text) {
  Items items;
  int depth = 0;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size() && depth >= 0; ++at) {
    if (std::string_view("[({").find(text[at]) != std::string_view::npos) ++depth;
    if (std::string_view("])}").find(text[at]) != std::string_view::npos) --depth;
    if (depth != 0 || text[at] != ',') continue;
    items.push_back(trimmed(text.substr(start, at - start)));
    start = at + 1;
  }
  if (depth != 0) throw UsageError("the brackets of \"{}\" do not match", text);
  if (!trimmed(text).empty()) items.push_back(trimmed(text.substr(start)));
  return items;
}

bool is_enclosed(std::string_view text, char open, char close) {
  return text.starts_with(open) && text.ends_with(close);
}

std::string_view inside(std::string_view text) { return text.substr(1, text.size() - 2); }

std::string example_of(const StructLayout& layout) {
  std::vector<std::string> members;
  members.reserve(layout.members.size());
  for (const Member& member : layout.members) members.push_back(member.name + "=...");
  return fmt::format("'{{{}}}'", fmt::join(members, ","));
}

// The structs in "{...}", "{...},{...}" and "[{...},{...}]".
Items struct_texts(std::string_view text, const StructLayout& layout) {
  Items items = split_items(text);
  if (items.size() == 1 && is_enclosed(items[0], '[', ']')) items = split_items(inside(items[0]));
  if (std::ranges::all_of(items, [](auto item) { return is_enclosed(item, '{', '}'); }))
    return items;
  throw UsageError("give a struct as {}, a list of such, a .npy file of its bytes, or zeros:N",
                   example_of(layout));
}

void read_struct(std::string_view text, const StructLayout& layout, std::span<std::byte> bytes);

void read_member(std::string_view text, const Member& member, std::span<std::byte> bytes) {
  bytes = bytes.subspan(member.offset, member.count() * member.type.size());
  const auto require_count = [&](std::size_t given, std::size_t wanted, const char* what) {
    if (given != wanted)
      throw UsageError("{} takes {} {}, but got {}", member.name, wanted, what, given);
  };
  if (member.layout) {
    const Items items = struct_texts(text, *member.layout);
    require_count(items.size(), member.count(), "structs");
    for (std::size_t index = 0; index < items.size(); ++index) {
      read_struct(items[index], *member.layout, bytes.subspan(index * member.type.size()));
    }
    return;
  }
  const std::size_t wanted = member.count() * member.type.lanes();
  const bool fills_all = text.find_first_of("[({") == std::string_view::npos;
  const HostArray numbers = parse_numbers(
      fmt::to_string(fmt::join(Items(fills_all ? wanted : 1, text), ", ")), member.type.dtype());
  require_count(static_cast<std::size_t>(numbers.shape().element_count()), wanted, "numbers");
  fields_of(member.type).front().scatter(numbers.bytes(), bytes);
}

void read_struct(std::string_view text, const StructLayout& layout, std::span<std::byte> bytes) {
  const Items items = split_items(inside(text));
  std::vector<bool> is_given(layout.members.size());
  bool has_names = items.empty();
  std::size_t next = 0;
  for (std::string_view item : items) {
    if (const std::size_t mark = item.find_first_of("=:{[(");
        item.substr(0, mark + 1).find_first_of("=:") != std::string_view::npos) {
      const std::string_view name =
          trimmed(item.substr(0, mark)).substr(item.starts_with('.') ? 1 : 0);
      next = static_cast<std::size_t>(std::ranges::find(layout.members, name, &Member::name) -
                                      layout.members.begin());
      item = trimmed(item.substr(mark + 1));
      has_names = true;
    }
    if (next == layout.members.size() || is_given[next]) {
      throw UsageError("\"{}\" has a member that {} lacks, or one twice", text, example_of(layout));
    }
    is_given[next] = true;
    read_member(item, layout.members[next++], bytes);
  }
  if (!has_names && !layout.is_union && next != layout.members.size()) {
    throw UsageError("\"{}\" has {} of the {} members of {}", text, next, layout.members.size(),
                     example_of(layout));
  }
}

}  // namespace

HostArray parse_structs(std::string_view text, const StructLayout& layout) {
  const Items items = struct_texts(text, layout);
  HostArray bytes(DType::u8, {items.size(), layout.size});
  for (std::size_t index = 0; index < items.size(); ++index) {
    read_struct(items[index], layout, bytes.bytes().subspan(index * layout.size));
  }
  return bytes;
}

}  // namespace clade::cli
