#pragma once

#include <clade/tensor/tensor.hpp>

#include <concepts>
#include <functional>
#include <map>
#include <string_view>
#include <vector>

namespace clade {

namespace detail {

template <class T>
inline constexpr bool is_tensor_tree = std::same_as<T, Tensor>;
template <class T>
inline constexpr bool is_tensor_tree<std::vector<T>> = is_tensor_tree<T>;
template <class Key, class T>
inline constexpr bool is_tensor_tree<std::map<Key, T>> = is_tensor_tree<T>;

}  // namespace detail

/// A `Tensor`, or a `std::vector` or a `std::map` of such trees.
template <class T>
concept TensorTree = detail::is_tensor_tree<T>;

namespace detail {

using Tensors = std::vector<Tensor>;
using FlatFunction = std::function<Tensors(const Tensors&)>;

template <class Tree, class Visit>
void for_each_leaf(Tree& tree, const Visit& visit) {
  if constexpr (std::same_as<std::remove_const_t<Tree>, Tensor>) {
    visit(tree);
  } else if constexpr (requires { typename Tree::mapped_type; }) {
    for (auto& entry : tree) for_each_leaf(entry.second, visit);
  } else {
    for (auto& branch : tree) for_each_leaf(branch, visit);
  }
}

template <TensorTree... Trees>
Tensors leaves_of(const Trees&... trees) {
  Tensors leaves;
  (for_each_leaf(trees, [&](const Tensor& leaf) { leaves.push_back(leaf); }), ...);
  return leaves;
}

[[noreturn]] void throw_other_structure(std::string_view what);

/// Throws unless two trees have the same lengths and keys.
template <TensorTree Tree>
void require_structure(std::string_view what, const Tree& given, const Tree& model) {
  if constexpr (!std::same_as<Tree, Tensor>) {
    if (given.size() != model.size()) throw_other_structure(what);
    auto other = model.begin();
    for (const auto& branch : given) {
      if constexpr (requires { typename Tree::mapped_type; }) {
        if (!model.contains(branch.first)) throw_other_structure(what);
        require_structure(what, branch.second, (other++)->second);
      } else {
        require_structure(what, branch, *other++);
      }
    }
  }
}

/// Replaces the leaves of some trees by as many others.
template <TensorTree... Trees>
void set_leaves(const Tensors& leaves, Trees&... trees) {
  auto next = leaves.begin();
  (for_each_leaf(trees, [&](Tensor& leaf) { leaf = *next++; }), ...);
}

template <TensorTree Tree>
Tree with_leaves(Tree tree, const Tensors& leaves) {
  set_leaves(leaves, tree);
  return tree;
}

}  // namespace detail
}  // namespace clade
