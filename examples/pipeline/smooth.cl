// The mean of each sample and those after it, within one block.
kernel void smooth(global const float* samples, global float* means, uint window) {
  const size_t first = get_global_id(0);
  const size_t end = min(first + window, get_global_size(0));
  float sum = 0;
  for (size_t i = first; i < end; ++i) sum += samples[i];
  means[first] = sum / (end - first);
}
