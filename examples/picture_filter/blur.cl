// A 3x3 Gaussian blur in four reads. Each is at a corner of the pixel, where a linear sampler gives
// the mean of the four pixels that meet there. The sampler also decides what lies past the edge.
kernel void blur(read_only image2d_t source, sampler_t sampler, write_only image2d_t target) {
  const int2 pixel = (int2)(get_global_id(0), get_global_id(1));
  const float2 corner = convert_float2(pixel);
  const float4 sum = read_imagef(source, sampler, corner) +
                     read_imagef(source, sampler, corner + (float2)(1, 0)) +
                     read_imagef(source, sampler, corner + (float2)(0, 1)) +
                     read_imagef(source, sampler, corner + (float2)(1, 1));
  write_imagef(target, pixel, sum / 4);
}
