// Without fused multiply-adds, every device counts the same steps as the host.
#pragma OPENCL FP_CONTRACT OFF

// How many steps each point of a tile stays near 0. The grid's offset is the tile's first pixel.
kernel void escape_times(global uchar* tile, float2 corner, float pixel_size) {
  const float2 c = corner + pixel_size * (float2)(get_global_id(0), get_global_id(1));
  float2 z = 0;
  uchar steps = 0;
  for (; steps < 255 && z.x * z.x + z.y * z.y <= 4; ++steps) {
    z = (float2)(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
  }
  tile[(get_global_id(1) - get_global_offset(1)) * get_global_size(0) + get_global_id(0)] = steps;
}
