// Direct depthwise convolution, in which each channel has one filter of its own, for images with
// their channels last. A work-item takes a vector of channels for ITEM_PIXELS neighbouring pixels
// of a row, which share their loads. FILTER_WIDTH, STRIDE and DILATION describe the filters along
// that row. With CHANNEL_VECTORS, both operands can be read a whole vector at a time.

#define SPAN ((ITEM_PIXELS - 1) * STRIDE + (FILTER_WIDTH - 1) * DILATION + 1)

// Lanes past the last channel repeat it.
HELPER Vector load_channels(global const ELEMENT* pixel, long stride, int channel, int count) {
  if (CHANNEL_VECTORS) return decode_vector(pixel + channel);
  Lanes values;
  UNROLLED for (int lane = 0; lane < WIDTH; ++lane) {
    values.lanes[lane] = decode_one(pixel + min(channel + lane, count - 1) * stride);
  }
  return values.whole;
}

kernel GROUP_OF(GROUP_ITEMS) void convolve_depthwise(PROBLEM_PARAMETERS, OUTPUT_PARAMETERS) {
  const Problem p = PROBLEM_OF(0);
  const Window* const w = &p.window;
  const int channels = BATCH_COUNT;
  const uint vectors = (channels + WIDTH - 1) / WIDTH, runs = (w->columns_out + ITEM_PIXELS - 1) / ITEM_PIXELS;
  const INDEX item = get_global_id(0), run = item / vectors;
  const int channel = (item - run * vectors) * WIDTH;
  const uint line = run / runs;
  const int left = (run - line * runs) * ITEM_PIXELS, first = line * w->columns_out + left;
  if (line >= (uint)ROWS / w->columns_out) return;
  const Place corner = outer_place(&p, &p.a, first);

  Lanes sums[ITEM_PIXELS];
  UNROLLED for (int i = 0; i < ITEM_PIXELS; ++i) sums[i].whole = 0;
  ROLLED for (int y = 0; y < p.end / FILTER_WIDTH; ++y) {
    const int down = y * w->dilation.y;
    const uint width = (uint)(corner.pixel.y + down) < (uint)w->height ? w->width : 0;
    global const ELEMENT* const pixels = p.a.data + (corner.offset + down * p.a.y_stride);
    Vector weights[FILTER_WIDTH];
    UNROLLED for (int x = 0; x < FILTER_WIDTH; ++x) {
      weights[x] = load_channels(p.b.data + (y * p.b.y_stride + x * p.b.x_stride), batches.s7, channel, channels);
    }
    UNROLLED for (int at = 0; at < SPAN; ++at) {
      Vector pixel = 0;
      if ((uint)(corner.pixel.x + at) < width) {
        pixel = load_channels(pixels + at * p.a.x_stride, batches.s6, channel, channels);
      }
      UNROLLED for (int i = 0; i < ITEM_PIXELS; ++i) {
        const int across = at - i * STRIDE;
        if (across >= 0 && across % DILATION == 0 && across / DILATION < FILTER_WIDTH) {
          sums[i].whole += pixel * weights[across / DILATION];
        }
      }
    }
  }
  // The epilogue takes all channels as one row.
  sizes.s1 = channels;
  UNROLLED for (int i = 0; i < ITEM_PIXELS; ++i) {
    if (left + i < w->columns_out) APPLY_EPILOGUE(0, first + i, channel, sums[i].whole, 0);
  }
}
