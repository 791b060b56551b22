#include "cross_compile/samples.hpp"

#include <clade/autodiff.hpp>
#include <clade/ops.hpp>
#include <clade/tensor.hpp>

#include <fmt/format.h>

#include <complex>

namespace clade::test {
namespace {

constexpr std::int64_t million = 1 << 20;

/// Collects the samples of one stream.
class SampleList {
 public:
  explicit SampleList(Stream stream) : stream_(std::move(stream)) {}

  template <class T = float>
  [[nodiscard]] Buffer<T> buffer(std::int64_t count) const {
    return Buffer<T>(stream_.context(), static_cast<std::size_t>(count));
  }
  template <class T = float>
  [[nodiscard]] Tensor input(const Shape& shape) const {
    return Tensor::from(buffer<T>(shape.element_count()), shape, stream_);
  }

  void add(std::string name, const Tensor& result) {
    add_call(std::move(name), [result] { eval(result); });
  }
  void add_call(std::string name, std::function<void()> enqueue) {
    samples_.push_back({std::move(name), std::move(enqueue)});
  }

  [[nodiscard]] const Stream& stream() const { return stream_; }
  [[nodiscard]] std::vector<Sample> take() && { return std::move(samples_); }

 private:
  Stream stream_;
  std::vector<Sample> samples_;
};

template <class T>
std::string typed(std::string_view name) {
  return fmt::format("{}_{}", name, to_string(dtype_of<T>));
}

template <class T>
void add_matmul(SampleList& list, std::string_view name, std::int64_t rows, std::int64_t inner,
                std::int64_t columns) {
  list.add(typed<T>(fmt::format("matmul_{}", name)),
           matmul(list.input<T>({rows, inner}), list.input<T>({inner, columns})));
}

// One product for each tiling. Odd sizes are read one element at a time, which takes more
// registers.
template <class T>
void add_tilings(SampleList& list) {
  add_matmul<T>(list, "large", 2048, 2048, 2048);
  add_matmul<T>(list, "large_odd", 2047, 2047, 2047);
  add_matmul<T>(list, "small_split", 61, 4099, 61);
  add_matmul<T>(list, "narrow", 4099, 1023, 15);
  add_matmul<T>(list, "tall", 4099, 1023, 31);
  add_matmul<T>(list, "flat", 15, 1023, 4099);
  add_matmul<T>(list, "least", 31, 1023, 4099);
  add_matmul<T>(list, "direct", million, 15, 15);
  add_matmul<T>(list, "dots", 4096, 4096, 4);
}

void add_products(SampleList& list) {
  add_tilings<float>(list);
  add_tilings<std::int64_t>(list);
  add_matmul<float>(list, "small", 192, 192, 192);
  add_matmul<float>(list, "small_odd", 61, 1023, 61);
  add_matmul<Half>(list, "one_row", 1, 768, 3072);
  add_matmul<float>(list, "long_dot", 1, 16 * million, 1);
  add_matmul<std::int8_t>(list, "long_indices", 2 * million + 1, 1025, 127);
  add_matmul<std::int8_t>(list, "long_indices_narrow", 2 * million + 1, 1025, 15);
  add_matmul<Half>(list, "large", 2048, 2048, 2048);
  add_matmul<BFloat16>(list, "large_odd", 2047, 2047, 2047);
  add_matmul<std::int8_t>(list, "large", 2048, 2048, 2048);

  const Tensor a = list.input({8, 1024, 1024});
  const Tensor b = list.input({8, 1024, 1024});
  list.add("matmul_batched_transposed", matmul(a.matrix_transpose(), b.matrix_transpose()));
  const Tensor layer = matmul(a, b) + list.input({1024});
  list.add("matmul_epilogue", layer * (1 + erf(layer * 0.7071f)) * 0.5f);
  const Tensor centres = list.input({32, 256});
  list.add("matmul_reducing",
           argmin(list.input({256}) - matmul(list.input({65536, 32}), centres), 1));
  list.add("matmul_reducing_direct", max(matmul(list.input({65536, 3}), list.input({3, 256})), 1));
  list.add("matmul_fused_load", matmul(list.input({256, 32}) + 1, centres));
  list.add_call(
      "matmul_on_buffers", [stream = list.stream(), bias = list.buffer(2048),
                            factor = list.buffer(4 * million), result = list.buffer(4 * million)] {
        const ops::ArrayView square(factor, {2048, 2048});
        ops::matmul(stream, square, square, {result, {2048, 2048}}, Precision::f32,
                    ops::Epilogue().alpha(2).beta(1).bias(bias).activation(ops::Activation::gelu));
      });
}

void add_convolutions(SampleList& list) {
  const ConvOptions same = ConvOptions().padding(1);
  const Tensor images = list.input({16, 56, 56, 128});
  list.add("conv2d_large", relu(conv2d(images, list.input({3, 3, 128, 128}), same)));
  list.add("conv2d_large_odd",
           conv2d(list.input({16, 56, 56, 67}), list.input({3, 3, 67, 127}), same));
  list.add("conv2d_first_layer", conv2d(list.input({16, 224, 224, 3}), list.input({7, 7, 3, 64}),
                                        ConvOptions().stride(2).padding(3)));
  list.add("conv2d_tall_odd", conv2d(list.input({16, 56, 56, 3}), list.input({3, 3, 3, 31}), same));
  list.add("conv2d_least_odd",
           conv2d(list.input({1, 5, 5, 67}), list.input({3, 3, 67, 127}), same));
  list.add("conv2d_large_odd_i64", conv2d(list.input<std::int64_t>({16, 56, 56, 67}),
                                          list.input<std::int64_t>({3, 3, 67, 127}), same));
  list.add("conv2d_long_indices", conv2d(list.input<std::int8_t>({128, 512, 512, 67}),
                                         list.input<std::int8_t>({3, 3, 67, 63}), same));
  list.add("conv2d_flat_odd", conv2d(list.input({1, 3, 3, 67}), list.input({3, 3, 67, 127}), same));
  list.add("conv2d_grouped_odd", conv2d(list.input({16, 56, 56, 134}), list.input({3, 3, 67, 254}),
                                        ConvOptions(same).groups(2)));
  list.add("conv2d_depthwise",
           conv2d(images, list.input({3, 3, 1, 128}), ConvOptions(same).groups(128)));
  list.add("conv2d_depthwise_wide_odd",
           conv2d(list.input({16, 56, 56, 67}), list.input({7, 7, 1, 67}),
                  ConvOptions().padding(3).groups(67)));
  list.add("conv2d_one_channel", conv2d(list.input({1, 512, 512, 1}), list.input({1, 17, 1, 1})));
}

template <class T>
void add_attention(SampleList& list) {
  const auto add = [&](std::string_view name, std::int64_t queries, std::int64_t depth) {
    const Shape keys{2, 4, 2048, depth};
    list.add(typed<T>(fmt::format("attention_{}_{}", name, depth)),
             attention(list.input<T>({2, 4, queries, depth}), list.input<T>(keys),
                       list.input<T>(keys), AttentionOptions().causal()));
  };
  for (const std::int64_t depth : {64, 128, 255}) {
    add("tiled", 2048, depth);
    add("one_query", 1, depth);
  }
  const Tensor keys = list.input<T>({16384, 64});
  list.add(typed<T>("attention_split"), attention(list.input<T>({1, 64}), keys, keys));
  const auto attend = [](const Tensor& x) {
    return sum(attention(x, x, x, AttentionOptions().causal()));
  };
  list.add(typed<T>("attention_gradient"), grad(attend)(list.input<T>({8, 2048, 64})));
}

void add_transforms(SampleList& list) {
  using Complex = std::complex<float>;
  for (const std::int64_t length : {13, 64, 1000, 1009, 4096, 1 << 20})
    list.add(fmt::format("fft_{}", length), fft::fft(list.input<Complex>({8, length})));
  list.add("fft_columns", fft::fft(list.input<Complex>({512, 512}), fft::Options().axis(0)));
  const Tensor frames = list.input({64, 4096});
  list.add("fft_power_spectrum", square(abs(fft::rfft(frames * list.input({4096})))));
  list.add("fft_round_trip", fft::irfft(fft::rfft(frames) * list.input<Complex>({2049})));
}

void add_image_filters(SampleList& list) {
  const Tensor image = list.input({1024, 1024});
  list.add("filter_gaussian", ndimage::gaussian_filter(image, 4));
  list.add("filter_correlate", ndimage::correlate(image, list.input({11, 11})));
  list.add("filter_minimum", ndimage::minimum_filter(image, 5));
  list.add("filter_median_5", ndimage::median_filter(image, 5));
  list.add("filter_median_9", ndimage::median_filter(image, 9));
  list.add("map_coordinates", ndimage::map_coordinates(image, list.input({2, 512, 512})));
  list.add("label", ndimage::label(image > 0).labels);
}

template <class T>
void add_factorisations(SampleList& list) {
  for (const auto& [batch, side] : {std::pair(100000, 3), {100000, 8}, {1000, 32}, {1, 600}}) {
    const Tensor a = list.input<T>({batch, side, side});
    const auto add = [&, n = side](std::string_view name, const Tensor& result) {
      list.add(typed<T>(fmt::format("{}_{}", name, n)), result);
    };
    add("cholesky", linalg::cholesky(a));
    add("solve", linalg::solve(a, list.input<T>({batch, side, 1})));
    add("qr", linalg::qr(a).q);
    add("eigh", linalg::eigh(a).eigenvectors);
    add("svd", linalg::svd(a).u);
  }
}

void add_pairwise_reductions(SampleList& list) {
  const Tensor bodies = list.input({8191, 3});
  const Tensor offsets = bodies - bodies(Slice{}, new_axis);
  const Tensor squares = sum(offsets * offsets, -1, keepdims) + 0.01;
  list.add("n_body", sum(offsets / (squares * sqrt(squares)), 1));
  const Tensor points = list.input({million, 32});
  const Tensor labels =
      argmin(sum(square(points(Slice{}, new_axis) - list.input({64, 32})), -1), 1, keepdims);
  list.add("k_means", scatter_add(list.input({64, 32}), labels, points, 0));
}

template <class T>
void add_scans_and_sorts(SampleList& list) {
  const Tensor line = list.input<T>({4 * million});
  list.add(typed<T>("scan_tiles"), cumsum(line));
  list.add(typed<T>("scan_rows"), cumsum(list.input<T>({65536, 64}), 1));
  list.add(typed<T>("scan_lines"), cumsum(list.input<T>({65536, 64}), 0));
  list.add(typed<T>("scan_fused"), cumsum(line * 3) - line);
  list.add(typed<T>("sort_radix"), sort(line));
  list.add(typed<T>("sort_radix_fused"), sort(-line) * 2);
  list.add(typed<T>("argsort_radix"), argsort(line));
  list.add(typed<T>("argsort_rows"), argsort(list.input<T>({1024, 2000})));
  list.add(typed<T>("searchsorted"), searchsorted(line, list.input<T>({million})));
  list.add(typed<T>("histogram"), histogram(line, list.input<T>({257})));
}

void add_selections(SampleList& list) {
  list.add("sort_radix_u8", sort(list.input<std::uint8_t>({4 * million})));
  list.add("sort_columns", sort(list.input({500, 1024}), 0));
  list.add("top_k", top_k(list.input({64, 50257}), 8).indices);
  // On tensors these would wait for their count.
  const Buffer<float> values = list.buffer(million);
  const Buffer<float> kept = list.buffer(million);
  const Buffer<std::int64_t> count = list.buffer<std::int64_t>(1);
  list.add_call("compact", [=, stream = list.stream(), mask = list.buffer<std::uint8_t>(million)] {
    ops::compact(stream, values, mask, kept, count);
  });
  list.add_call("unique",
                [=, stream = list.stream()] { ops::unique(stream, values, kept, count); });
}

template <class T>
void add_real_formulas(SampleList& list) {
  const Tensor x = list.input<T>({4096, 1024});
  const Tensor y = list.input<T>({4096, 1024});
  list.add(typed<T>("exponentials"), tanh(x) * exp(y) + log(x) / sqrt(y));
  list.add(typed<T>("sines_and_powers"), sin(x) * cos(y) + pow(x, y));
  list.add(typed<T>("sum"), sum(x * y));
  list.add(typed<T>("softmax"), softmax(x));
  list.add(typed<T>("softmax_longest_held"), softmax(list.input<T>({256, 8192})));
  list.add(typed<T>("layer_norm_odd"), layer_norm(list.input<T>({1024, 4001})));
  list.add(typed<T>("softmax_columns"), softmax(list.input<T>({256, 4096}), 0));
  list.add(typed<T>("random_normal"), random_normal({million}, 1, dtype_of<T>, list.stream()));
  list.add(typed<T>("scatter_add"),
           scatter_add(list.input<T>({256}), list.input<std::int32_t>({million}),
                       list.input<T>({million}), 0));
}

// A kernel that holds as many values of a row in registers as its schedule allows.
void add_held_rows(SampleList& list, int values, const Shape& shape, int axis) {
  std::vector<Tensor> inputs{list.input(shape)};
  Tensor product = inputs[0];
  while (std::ssize(inputs) < values) product = product * inputs.emplace_back(list.input(shape));
  const Tensor total = sum(product, axis, keepdims);
  Tensor polynomial = total;
  for (const Tensor& input : inputs) polynomial = polynomial * total + input;
  list.add(fmt::format("held_{}_of_{}_along_{}", values, shape[axis], axis), polynomial);
}

void add_other_formulas(SampleList& list) {
  const Tensor x = list.input({4096, 1024});
  const Tensor whole = list.input<std::int64_t>({million});
  const Tensor z = list.input<std::complex<float>>({million});
  list.add("transpose", x.transpose() + list.input({1024, 4096}));
  list.add("stencil", x.translate({1, 0}) + x.translate({-1, 0}) + x.translate({0, 1}) +
                          x.translate({0, -1}) - 4 * x);
  list.add("integers", floor_divide(whole, 7) + pow(whole, list.input<std::int64_t>({million})));
  list.add("complex", exp(z) / (z + 1));
  list.add("halves", list.input<Half>({million}) + list.input<BFloat16>({million}));
  list.add("take", take(x, list.input<std::int64_t>({65536}), 0));
  list.add("gamma_draws", random_gamma({million}, 1, list.input({million})));
  list.add("poisson_draws", random_poisson({million}, 1, list.input({million})));
  list.add("argmax", argmax(x, 1));
  list.add("sum_in_one_launch", sum(list.input({1 << 17})));
  list.add("reduced_scan", mean(exp(cumsum(list.input({65536, 252}), 1)), 1));
  list.add("shared_launch", concatenate({fusion_barrier(sum(list.input({64, 300}), 0)),
                                         fusion_barrier(sum(list.input({64, 300}), 1)),
                                         fusion_barrier(tanh(list.input({500})))},
                                        0));
  list.add("variance_of_columns", var(x, 0));
  list.add("log_softmax_streamed", log_softmax(list.input({512, 50257})));
  list.add("layer_norm_affine",
           layer_norm(list.input({1024, 8192}) + list.input({1024, 8192})) * list.input({8192}) +
               list.input({8192}));
}

}  // namespace

std::vector<Sample> gpu_samples(const Stream& stream) {
  SampleList list(stream);
  add_products(list);
  add_convolutions(list);
  add_attention<float>(list);
  add_attention<Half>(list);
  add_transforms(list);
  add_image_filters(list);
  add_factorisations<float>(list);
  list.add("determinant", linalg::det(list.input({500, 70, 70})));
  list.add("inverse_complex", linalg::inv(list.input<std::complex<float>>({300, 300})));
  add_pairwise_reductions(list);
  add_scans_and_sorts<float>(list);
  add_scans_and_sorts<std::int64_t>(list);
  add_selections(list);
  add_real_formulas<float>(list);
  add_other_formulas(list);
  add_held_rows(list, 6, {256, 4096}, 1);
  add_held_rows(list, 2, {256, 16384}, 1);
  add_held_rows(list, 12, {256, 2047}, 1);
  add_held_rows(list, 6, {256, 4095}, 1);
  add_held_rows(list, 6, {128, 4096}, 0);
  add_held_rows(list, 3, {256, 4096}, 0);
  if (stream.device().supports(Feature::fp64)) {
    add_tilings<double>(list);
    add_attention<double>(list);
    add_real_formulas<double>(list);
  }
  return std::move(list).take();
}

std::vector<Sample> cpu_family_samples(const Stream& stream) {
  SampleList list(stream);
  add_matmul<float>(list, "blocked", 512, 512, 512);
  add_matmul<float>(list, "streamed", 1, 512, 512);
  const Tensor tokens = list.input({4, 512, 64});
  list.add("attention_blocked", attention(tokens, tokens, tokens, AttentionOptions().causal()));
  list.add("sort_rows", sort(list.input({64, 1000})));
  list.add("sort_radix", sort(list.input({million})));
  list.add("fft_bands", fft::rfft(list.input({64, 1000})));
  list.add("unaligned_sum", sum(list.input({1024, 1001}), 1));
  return std::move(list).take();
}

}  // namespace clade::test
