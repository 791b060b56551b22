#pragma once

#include <clade/tensor/fft.hpp>

#include <cstdint>
#include <optional>

// Windows, and the short-time Fourier transform.
namespace clade::fft {

/// The shapes of window, under SciPy's names.
enum class Window : std::uint8_t { hann, hamming, blackman, blackmanharris, bartlett };

/// Whether a window ends on the value that it starts with.
enum class Symmetry : std::uint8_t {
  periodic,   ///< For spectra: a symmetric window of one more point, without its last.
  symmetric,  ///< For designing filters, as NumPy's `hanning` is.
};

/// A window of `size` points.
[[nodiscard]] Tensor window(Window kind, std::int64_t size, Symmetry symmetry = Symmetry::periodic,
                            const Stream& stream = default_stream());
[[nodiscard]] Tensor window(Window kind, std::int64_t size, Symmetry symmetry, DType dtype,
                            const Stream& stream = default_stream());

/// How a signal is split into frames. Give `stft` and `istft` the same options.
class StftOptions {
 public:
  StftOptions() = default;

  /// The distance between two frames; by default a quarter of the window.
  StftOptions& hop(std::int64_t samples) { return set(hop_, samples); }
  /// The length of each frame's transform, if zeros are to follow the window.
  StftOptions& size(std::int64_t length) { return set(size_, length); }
  /// By default frame `i` has its centre at sample `i * hop`, and zeros go around the signal to
  /// fill the first and the last frame. Otherwise it starts there, and only whole frames count.
  StftOptions& centered(bool is_centered = true) { return set(is_centered_, is_centered); }
  /// All bins, as a complex signal needs, and not only those that `rfft` gives.
  StftOptions& two_sided(bool is_two_sided = true) { return set(is_two_sided_, is_two_sided); }
  /// The normalisation of each frame's transform.
  StftOptions& norm(Norm norm) { return set(norm_, norm); }
  /// The number of samples that `istft` gives. By default it is the whole signal, including the
  /// zeros that filled the last hop.
  StftOptions& length(std::int64_t samples) { return set(length_, samples); }

  /// What has been set.
  [[nodiscard]] std::optional<std::int64_t> hop() const noexcept { return hop_; }
  [[nodiscard]] std::optional<std::int64_t> size() const noexcept { return size_; }
  [[nodiscard]] bool is_centered() const noexcept { return is_centered_; }
  [[nodiscard]] bool is_two_sided() const noexcept { return is_two_sided_; }
  [[nodiscard]] Norm norm() const noexcept { return norm_; }
  [[nodiscard]] std::optional<std::int64_t> length() const noexcept { return length_; }

 private:
  template <class Field, class Value>
  StftOptions& set(Field& field, Value value) {
    field = value;
    return *this;
  }

  std::optional<std::int64_t> hop_;
  std::optional<std::int64_t> size_;
  std::optional<std::int64_t> length_;
  bool is_centered_ = true;
  bool is_two_sided_ = false;
  Norm norm_ = Norm::backward;
};

/// The spectra of windowed frames: `[..., samples]` gives `[..., frames, bins]`.
[[nodiscard]] Tensor stft(const Tensor& signal, const Tensor& window,
                          const StftOptions& options = {});

/// The signal that is nearest to such spectra, by overlap-add. If the window vanishes at a sample
/// in all frames, reading the result throws `ArgumentError`.
[[nodiscard]] Tensor istft(const Tensor& spectra, const Tensor& window,
                           const StftOptions& options = {});

}  // namespace clade::fft
