#include "bind/structs.hpp"

#include "bind/parameter_types.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace clade::cli {
namespace {

using Member = StructLayout::Member;

// FNV-1a of the members' names, places and types, and never 0.
std::uint64_t digest_of(const StructLayout& layout) {
  std::uint64_t digest = 0xCBF29CE484222325;
  for (const Member& member : layout.members) {
    const std::string facts =
        fmt::format("{} {} {} {} {};", member.name, member.offset, fmt::join(member.extents, "x"),
                    to_string(member.type), member.layout ? digest_of(*member.layout) : 0);
    for (const unsigned char letter : facts) digest = (digest ^ letter) * 0x100000001B3;
  }
  return digest | 1U;
}

std::size_t natural_alignment(const Member& member) {
  return member.layout ? member.layout->alignment : member.type.size();
}

bool is_packed(const StructLayout& layout) {
  return std::ranges::any_of(layout.members, [](const Member& member) {
    return member.alignment < natural_alignment(member);
  });
}

// The structs of the kernel libraries have types of their own, with the same layouts.
std::string library_type(const StructLayout& layout) {
  static const std::map<std::string_view, std::string> types{
      {"clade_mat3", "clade::Mat3"},
      {"clade_mat4", "clade::Mat4"},
      {"clade_java_random", "clade::JavaRandom"}};
  const auto found = types.find(layout.name);
  return found == types.end() ? "" : found->second;
}

}  // namespace

std::string StructWriter::name_of(const StructLayout& layout, const std::string& unnamed) {
  if (std::string own = library_type(layout); !own.empty()) return own;
  const std::pair key(layout.name, digest_of(layout));
  if (const auto known = written_.find(key); known != written_.end()) return known->second;
  std::string name =
      scope_.claim(layout.name.empty() ? unnamed : layout.name.substr(layout.name.find(' ') + 1));
  std::vector<std::string> types;
  types.reserve(layout.members.size());
  for (const Member& member : layout.members) {
    types.push_back(
        member.layout
            ? name_of(*member.layout, name + camel_case(member.name.empty() ? "part" : member.name))
            : element_spelling(member.type));
  }
  written_.emplace(key, name);
  write(layout, name, types, key.second);
  return name;
}

std::set<std::string> StructWriter::names() const {
  std::set<std::string> names;
  for (const auto& [key, name] : written_) names.insert(name);
  return names;
}

// A packed struct spells out its padding, since compilers differ on `alignas` inside one.
void StructWriter::write(const StructLayout& layout, const std::string& name,
                         const std::vector<std::string>& types, std::uint64_t digest) {
  std::set<std::string> taken(types.begin(), types.end());
  taken.insert({name, "clade_layout", "clade_has_gaps"});
  NameScope scope(std::move(taken), possible_macros_);
  const bool packs = is_packed(layout);
  std::string members;
  std::string checks = fmt::format("  static_assert(sizeof({0}) == {1} && alignof({0}) == {2});\n",
                                   name, layout.size, layout.alignment);
  std::size_t end = 0;
  for (std::size_t index = 0; index < types.size(); ++index) {
    const Member& member = layout.members[index];
    if (packs && member.offset > end) {
      members +=
          fmt::format("    std::byte clade_padding{}[{}]{{}};\n", index, member.offset - end);
    }
    end = member.offset + member.count() * member.type.size();
    const std::string word = scope.claim(member.name.empty() ? "unnamed" : member.name);
    const bool is_overaligned = !packs && member.alignment > natural_alignment(member);
    members += fmt::format(
        "    {}{} {}{}{};\n", is_overaligned ? fmt::format("alignas({}) ", member.alignment) : "",
        types[index], word,
        member.extents.empty() ? "" : fmt::format("[{}]", fmt::join(member.extents, "][")),
        layout.is_union && index > 0 ? "" : "{}");
    checks += fmt::format("  static_assert(offsetof({}, {}) == {});\n", name, word, member.offset);
  }
  text_ += fmt::format(
      "{}  {} alignas({}) {} {{\n{}\n"
      "    static constexpr std::uint64_t clade_layout = {:#x};\n"
      "    static constexpr bool clade_has_gaps = {};\n  }};\n{}{}\n",
      packs ? "#pragma pack(push, 1)\n" : "", layout.is_union ? "union" : "struct",
      layout.alignment, name, members, digest, layout.has_gaps, packs ? "#pragma pack(pop)\n" : "",
      checks);
}

}  // namespace clade::cli
