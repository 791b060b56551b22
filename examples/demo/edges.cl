float brightness(global const uchar4* pixels, int x, int y, int width, int height) {
  const uchar4 pixel = pixels[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)];
  return dot(convert_float3(pixel.xyz), (float3)(0.299f, 0.587f, 0.114f)) / 255;
}

// How steeply brightness changes at each pixel, by Sobel's operator.
kernel void edges(global const uchar4* pixels, global float* steepness, int width, int height) {
  const int x = get_global_id(0);
  const int y = get_global_id(1);
  if (x >= width || y >= height) return;
  float2 gradient = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      const float weight = dx == 0 || dy == 0 ? 2 : 1;
      gradient += weight * (float2)(dx, dy) * brightness(pixels, x + dx, y + dy, width, height);
    }
  }
  steepness[y * width + x] = length(gradient);
}
