#include "program/parse_declarations.hpp"

#include "program/constant_expression.hpp"
#include "program/declared_type.hpp"
#include "program/type_names.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace clade::detail {
namespace {

// This bounds the recursion of code that walks a layout.
constexpr int max_nested_structs = 64;

std::string_view without_underscores(std::string_view word) {
  if (!word.starts_with("__")) return word;
  word.remove_prefix(2);
  if (word.ends_with("__")) word.remove_suffix(2);
  return word;
}

/// Applies a qualifier or a storage class, if the word is one.
bool qualify(DeclaredType& type, std::string_view word) {
  static const std::map<std::string_view, AddressSpace> spaces{
      {"global", AddressSpace::global},
      {"constant", AddressSpace::constant},
      {"local", AddressSpace::local},
      {"private", AddressSpace::private_memory}};
  static const std::map<std::string_view, MemoryAccess> accesses{
      {"read_only", MemoryAccess::read_only},
      {"write_only", MemoryAccess::write_only},
      {"read_write", MemoryAccess::read_write}};
  static const std::set<std::string_view> others{"const",  "volatile", "restrict", "static",
                                                 "extern", "inline",   "register"};
  word = without_underscores(word);
  if (spaces.contains(word)) type.address_space = spaces.at(word);
  if (accesses.contains(word)) type.access = accesses.at(word);
  type.is_const = type.is_const || word == "const";
  return spaces.contains(word) || accesses.contains(word) || others.contains(word);
}

/// OpenCL C's name for a list of C's words, such as "ulong" for `unsigned long int`.
std::string integer_name(const std::set<std::string_view>& words) {
  const std::string sign = words.contains("unsigned") ? "u" : "";
  for (const char* width : {"char", "short", "long"}) {
    if (words.contains(width)) return sign + width;
  }
  return sign + "int";
}

DeclaredType built_in_type(const std::string& name) {
  static const std::map<std::string_view, DType> aliases{{"bool", DType::boolean},
                                                         {"size_t", DType::u64},
                                                         {"uintptr_t", DType::u64},
                                                         {"ptrdiff_t", DType::i64},
                                                         {"intptr_t", DType::i64}};
  const auto alias = aliases.find(name);
  return {
      .written = name,
      .underlying = name,
      .element = alias != aliases.end() ? ElementType(alias->second) : named_element_type(name)};
}

class DeclarationParser {
 public:
  explicit DeclarationParser(std::span<const Token> tokens) : at_(tokens) {}

  Declarations run() {
    while (!at_.rest().empty()) {
      const TokenCursor start = at_;
      try {
        read_declaration();
      } catch (const Unreadable&) {
        at_ = start;
        skip_declaration();
        const auto skipped = start.rest().first(start.rest().size() - at_.rest().size());
        result_.unread_kernels +=
            std::ranges::any_of(
                skipped,
                [](const Token& token) { return without_underscores(token.text) == "kernel"; })
                ? 1
                : 0;
      }
    }
    std::erase_if(result_.structs, [](const auto& layout) { return layout->name.empty(); });
    return std::move(result_);
  }

 private:
  struct Specifiers {
    DeclaredType type;
    LayoutAttributes attributes;
    bool is_typedef = false;
    bool is_kernel = false;
    /// The struct that these specifiers define, if any, to which a typedef may give its name.
    std::shared_ptr<StructLayout> defined;
  };

  void skip_declaration() {
    for (bool is_last = false; !is_last && !at_.rest().empty();) {
      is_last = at_.peek() == ";" || at_.peek() == "{";
      at_.skip();
    }
  }

  std::int64_t read_number() {
    return read_constant(at_, [&](TokenCursor& /*cursor*/) -> std::int64_t {
      if (const auto found = enumerators_.find(at_.peek()); found != enumerators_.end()) {
        at_.take();
        return found->second;
      }
      at_.expect("sizeof");
      at_.expect("(");
      const std::size_t size = size_of(read_declarator(read_specifiers()).type);
      at_.expect(")");
      return static_cast<std::int64_t>(size);
    });
  }

  std::size_t read_alignment() {
    const auto alignment = static_cast<std::size_t>(read_number());
    if (!std::has_single_bit(alignment) || alignment > 0x10000000) throw Unreadable();
    return alignment;
  }

  bool accept_attributes(LayoutAttributes& attributes) {
    if (!at_.accept("__attribute__") && !at_.accept("__attribute")) return false;
    at_.expect("(");
    at_.expect("(");
    while (!at_.accept(")")) {
      const std::string_view word = without_underscores(at_.peek());
      at_.skip();
      // A vector type of the user's own making would be taken for its scalar.
      if (word == "ext_vector_type" || word == "vector_size") throw Unreadable();
      attributes.is_packed = attributes.is_packed || word == "packed";
      if (word != "aligned") continue;
      at_.expect("(");
      attributes.alignment = std::max(attributes.alignment, read_alignment());
      at_.expect(")");
    }
    at_.expect(")");
    return true;
  }

  void read_attributes(LayoutAttributes& attributes) {
    while (accept_attributes(attributes)) continue;
  }

  // Takes what follows `pack`.
  void read_pack(TokenCursor& words) {
    const auto alignment = [&] {
      const std::int64_t value =
          read_constant(words, [](TokenCursor& /*at*/) -> std::int64_t { throw Unreadable(); });
      if (value < 1 || value > 16 || !std::has_single_bit(static_cast<unsigned>(value)))
        throw Unreadable();
      return static_cast<std::size_t>(value);
    };
    words.expect("(");
    if (words.accept("pop")) {
      if (packs_.size() > 1) packs_.pop_back();
    } else if (words.accept("push")) {
      packs_.push_back(words.accept(",") ? alignment() : packs_.back());
    } else {
      packs_.back() = words.peek() == ")" ? 0 : alignment();
    }
  }

  void read_pragma() {
    at_.expect("(");
    const std::string_view literal = at_.take();
    at_.expect(")");
    const std::vector<Token> tokens = tokens_of(literal.substr(1));
    if (TokenCursor words(tokens); words.accept("pack")) read_pack(words);
  }

  DeclaredType read_enum() {
    LayoutAttributes attributes;
    read_attributes(attributes);
    DeclaredType type{.written = at_.is_at_name() ? "enum " + at_.take() : "enum",
                      .underlying = "int",
                      .element = DType::i32,
                      .is_enum = true};
    if (!at_.accept("{")) return type;
    for (std::int64_t next = 0; !at_.accept("}"); at_.accept(",")) {
      const std::string& name = at_.take();
      if (at_.accept("=")) next = read_number();
      if (next < INT32_MIN || next > UINT32_MAX) throw Unreadable();
      if (next > INT32_MAX) type.element = DType::u32;
      enumerators_[name] = next++;
    }
    read_attributes(attributes);
    if (attributes.is_packed) throw Unreadable();
    return type;
  }

  std::vector<Declared> read_members() {
    std::vector<Declared> members;
    while (!at_.accept("}")) {
      if (at_.accept(";")) continue;
      const Specifiers specifiers = read_specifiers();
      do {
        Declared member = read_declarator(specifiers);
        const bool is_anonymous = specifiers.defined && specifiers.defined->name.empty();
        if (!member.name.empty() || is_anonymous) members.push_back(std::move(member));
      } while (at_.accept(","));
      at_.expect(";");
    }
    return members;
  }

  // A typedef may name a struct before it is defined.
  [[nodiscard]] DeclaredType completed(DeclaredType type) const {
    if (const auto found = tags_.find(type.underlying); !type.layout && found != tags_.end()) {
      type.layout = found->second;
      type.element = ElementType::record(type.layout->size);
    }
    return type;
  }

  DeclaredType read_struct(Specifiers& specifiers) {
    const std::string& keyword = at_.take();
    LayoutAttributes attributes;
    read_attributes(attributes);
    const std::string tag = at_.is_at_name() ? keyword + ' ' + at_.take() : "";
    if (!at_.accept("{")) return completed({.written = tag, .underlying = tag});
    const std::vector<Declared> members = read_members();
    read_attributes(attributes);
    const auto layout = std::make_shared<StructLayout>(
        lay_out(members, keyword == "union", attributes, packs_.back()));
    int& depth = depths_[layout.get()];
    depth = 0;
    for (const StructLayout::Member& member : layout->members) {
      if (member.layout) depth = std::max(depth, depths_[member.layout.get()] + 1);
    }
    if (depth > max_nested_structs) throw Unreadable();
    layout->name = tag;
    if (!tag.empty()) tags_[tag] = layout;
    result_.structs.push_back(layout);
    specifiers.defined = layout;
    return {.written = tag,
            .underlying = tag,
            .element = ElementType::record(layout->size),
            .layout = layout};
  }

  DeclaredType read_type_name(Specifiers& specifiers) {
    if (at_.peek() == "struct" || at_.peek() == "union") return read_struct(specifiers);
    if (at_.accept("enum")) return read_enum();
    const std::string& name = at_.take();
    const auto known = typedefs_.find(name);
    if (known == typedefs_.end()) return built_in_type(name);
    DeclaredType type = completed(known->second);
    type.written = name;
    return type;
  }

  Specifiers read_specifiers() {
    static const std::set<std::string_view> integer_words{"signed", "unsigned", "char",
                                                          "short",  "int",      "long"};
    const TokenCursor::Nesting nesting(at_);
    Specifiers specifiers;
    std::optional<DeclaredType> named;
    std::set<std::string_view> integer;
    std::vector<std::string_view> qualifiers;
    for (DeclaredType unused; at_.is_at_name();) {
      if (accept_attributes(specifiers.attributes)) continue;
      if (qualify(unused, at_.peek()) || (at_.peek() == "pipe" && !named && integer.empty())) {
        qualifiers.push_back(at_.take());
      } else if (at_.accept("typedef")) {
        specifiers.is_typedef = true;
      } else if (at_.accept("kernel") || at_.accept("__kernel")) {
        specifiers.is_kernel = true;
      } else if (integer_words.contains(at_.peek())) {
        integer.insert(at_.take());
      } else if (named || !integer.empty()) {
        break;
      } else {
        named = read_type_name(specifiers);
      }
    }
    if (named.has_value() != integer.empty()) throw Unreadable();
    specifiers.type = named ? *named : built_in_type(integer_name(integer));
    // After a typedef of a pointer, they qualify the pointer and not what it points to.
    if (specifiers.type.pointers > 0) return specifiers;
    for (const std::string_view word : qualifiers) {
      if (!qualify(specifiers.type, word)) specifiers.type.is_pipe = true;
    }
    return specifiers;
  }

  void read_stars(Declared& declared) {
    DeclaredType of_pointer;
    while (at_.accept("*")) {
      ++declared.type.pointers;
      declared.type.alignment = 0;
      do {
        read_attributes(declared.attributes);
      } while (qualify(of_pointer, at_.peek()) && !at_.take().empty());
    }
  }

  Declared read_declarator(const Specifiers& specifiers) {
    Declared declared{.name = {}, .type = specifiers.type, .attributes = specifiers.attributes};
    read_stars(declared);
    const bool is_enclosed = (at_.peek(1) == "*" || at_.peek(2) == ")") && at_.accept("(");
    read_stars(declared);
    if (at_.is_at_name()) declared.name = at_.take();
    if (is_enclosed) at_.expect(")");
    std::vector<std::size_t> extents;
    while (at_.accept("[")) {
      for (DeclaredType of_pointer; qualify(of_pointer, at_.peek());) at_.take();
      extents.push_back(at_.peek() == "]" ? 0 : static_cast<std::size_t>(read_number()));
      at_.expect("]");
    }
    declared.type.extents.insert(declared.type.extents.begin(), extents.begin(), extents.end());
    if (declared.type.extents.size() > max_nested_structs) throw Unreadable();
    read_attributes(declared.attributes);
    return declared;
  }

  void read_kernel(std::string name) {
    Signature kernel{.name = std::move(name), .parameters = {}};
    at_.expect("(");
    if (at_.peek(1) == ")") at_.accept("void");
    for (; !at_.accept(")"); at_.accept(",")) {
      kernel.parameters.push_back(parameter_of(read_declarator(read_specifiers())));
    }
    LayoutAttributes unused;
    read_attributes(unused);
    if (at_.peek() == "{") result_.kernels.push_back(std::move(kernel));
  }

  void add_typedef(Declared declared, const Specifiers& specifiers) {
    DeclaredType& type = declared.type;
    if (declared.attributes.alignment != 0) type.alignment = declared.attributes.alignment;
    if (specifiers.defined && type.pointers == 0 && type.extents.empty())
      specifiers.defined->name = declared.name;
    typedefs_[declared.name] = std::move(type);
  }

  void read_declaration() {
    if (at_.accept("_Pragma")) return read_pragma();
    const Specifiers specifiers = read_specifiers();
    do {
      Declared declared = read_declarator(specifiers);
      if (specifiers.is_kernel) read_kernel(declared.name);
      if (specifiers.is_typedef) add_typedef(std::move(declared), specifiers);
    } while (specifiers.is_typedef && at_.accept(","));
    skip_declaration();
  }

  TokenCursor at_;
  std::map<std::string, DeclaredType, std::less<>> typedefs_;
  std::map<std::string, std::shared_ptr<const StructLayout>, std::less<>> tags_;
  std::map<std::string, std::int64_t, std::less<>> enumerators_;
  std::map<const StructLayout*, int> depths_;
  std::vector<std::size_t> packs_{0};
  Declarations result_;
};

}  // namespace

Declarations parse_declarations(std::span<const Token> tokens) {
  return DeclarationParser(tokens).run();
}

}  // namespace clade::detail
