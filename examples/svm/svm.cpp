// Shared virtual memory: the host builds a search tree out of plain pointers, and a kernel walks
// it.

#include <clade/clade.hpp>

#include "example.hpp"

#include <map>
#include <numeric>

namespace {

using namespace clade;

struct Node {
  Node* left;
  Node* right;
  int key;
  int value;
};

void insert(Node*& root, Node& node) {
  Node** link = &root;
  while (*link != nullptr) link = node.key < (*link)->key ? &(*link)->left : &(*link)->right;
  *link = &node;
}

}  // namespace

int main() {
  const Device device = default_device();
  if (!device.supports(Feature::coarse_svm)) return example::skip("the device has no SVM");
  const Context context(device);
  const Queue queue(context);
  const Program program = Program::from_file(context, example::file("tree.cl"));
  program.build();

  const Svm<Node> nodes(context, 500);
  Node* root = nullptr;
  std::map<int, int> dictionary;
  // Every device with SVM has the coarse-grained kind, which the host uses while it is mapped.
  for (int value = 0; Node & node : queue.map(nodes, MapAccess::write_invalidate)) {
    node = {.left = nullptr, .right = nullptr, .key = value * 617 % 1009, .value = value};
    insert(root, node);
    dictionary[node.key] = value++;
  }

  std::vector<int> keys(1024);
  std::iota(keys.begin(), keys.end(), 0);
  const Buffer<int> values(context, keys.size());
  queue.launch(program.kernel("look_up"), Grid{keys.size()}, Svm<Node>::from_pointer(root),
               Buffer<int>(context, keys), values);

  std::vector<int> expected(keys.size(), -1);
  for (const auto& [key, value] : dictionary) expected[key] = value;
  return example::check(queue.read(values) == expected, "the kernel finds what std::map does");
}
