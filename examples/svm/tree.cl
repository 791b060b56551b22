typedef struct Node {
  global const struct Node* left;
  global const struct Node* right;
  int key;
  int value;
} Node;

// Follows the host's own pointers down a search tree. A key that is not there gives -1.
kernel void look_up(global const Node* root, global const int* keys, global int* values) {
  const int key = keys[get_global_id(0)];
  global const Node* node = root;
  while (node != 0 && node->key != key) node = key < node->key ? node->left : node->right;
  values[get_global_id(0)] = node != 0 ? node->value : -1;
}
