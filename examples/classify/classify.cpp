// Says what a picture shows, with ResNet-50 (He et al., 2015).
//
// usage: classify MODEL_FOLDER PICTURE
//
// The folder has model.safetensors and config.json, from
// https://huggingface.co/microsoft/resnet-50. Any other ResNet of bottleneck blocks in that layout
// will do.

#include <clade/clade.hpp>
#include <clade/io.hpp>

#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

using namespace clade;

namespace {

class ResNet {
 public:
  explicit ResNet(const std::filesystem::path& file) : weights_(load_safetensors(file)) {}

  // From [n, height, width, 3] to the logits, [n, classes].
  Tensor operator()(const Tensor& images) const {
    Tensor x = relu(convolve(images, "resnet.embedder.embedder", 2));
    x = max(x.pad({0, 1, 1, 0}, {0, 1, 1, 0}).windows(1, 3, 2).windows(2, 3, 2), {-2, -1});
    for (int stage = 0; has_layer(block_name(stage, 0) + ".layer.0"); ++stage) {
      for (int i = 0; has_layer(block_name(stage, i) + ".layer.0"); ++i)
        x = bottleneck(x, block_name(stage, i), stage > 0 && i == 0 ? 2 : 1);
    }
    return matmul(mean(x, {1, 2}), weight("classifier.1.weight").transpose()) +
           weight("classifier.1.bias");
  }

 private:
  static std::string block_name(int stage, int block) {
    return "resnet.encoder.stages." + std::to_string(stage) + ".layers." + std::to_string(block);
  }
  bool has_layer(const std::string& name) const {
    return weights_.contains(name + ".convolution.weight");
  }
  const Tensor& weight(const std::string& name) const {
    if (!weights_.contains(name)) throw ArgumentError("the model is no ResNet: it lacks " + name);
    return weights_.at(name);
  }

  // With its batch normalisation, which joins the convolution's kernel.
  Tensor convolve(const Tensor& x, const std::string& name, int stride = 1) const {
    const Tensor filters = weight(name + ".convolution.weight").permute({2, 3, 1, 0}).eval();
    const Tensor y =
        conv2d(x, filters, ConvOptions().stride(stride).padding(filters.shape()[0] / 2));
    const auto norm = [&](const char* part) { return weight(name + ".normalization." + part); };
    return (y - norm("running_mean")) * (norm("weight") / sqrt(norm("running_var") + 1e-5)) +
           norm("bias");
  }

  Tensor bottleneck(const Tensor& x, const std::string& name, int stride) const {
    const Tensor inner =
        relu(convolve(relu(convolve(x, name + ".layer.0")), name + ".layer.1", stride));
    const Tensor shortcut =
        has_layer(name + ".shortcut") ? convolve(x, name + ".shortcut", stride) : x;
    return relu(convolve(inner, name + ".layer.2") + shortcut);
  }

  std::map<std::string, Tensor> weights_;
};

double cubic(double d) {
  if (d < 1) return ((1.5 * d) - 2.5) * d * d + 1;
  return d < 2 ? -0.5 * (d - 1) * (d - 2) * (d - 2) : 0;
}

// Resizes the last axis to `length`, and keeps the middle 224. It is Pillow's bicubic filter to the
// bit, with weights in fixed point: a few pixels rounded otherwise move the logits by 0.001.
Tensor resize_and_crop(const Tensor& x, std::int64_t length) {
  const auto given = static_cast<int>(x.shape()[-1]);
  const double scale = given / static_cast<double>(length);
  const auto first = static_cast<int>((length - 224) / 2);
  std::vector<int> weights;
  for (int i = first; i < first + 224; ++i) {
    const auto weight = [&](int j) {
      return cubic(std::abs(j + 0.5 - ((i + 0.5) * scale)) / std::max(scale, 1.0));
    };
    double total = 0;
    for (int j = 0; j < given; ++j) total += weight(j);
    for (int j = 0; j < given; ++j)
      weights.push_back(static_cast<int>(std::lround(weight(j) / total * (1 << 22))));
  }
  return clip((matmul(x, Tensor::from(weights, {224, given}).transpose()) + (1 << 21)) >> 22, 0,
              255);
}

// As the model saw its pictures in training: the shorter side at 256, cropped and normalised.
Tensor prepare(const Picture& picture) {
  const Tensor pixels =
      Tensor::from(picture.pixels, {picture.height, picture.width, Picture::channels});
  const Tensor planes = pixels(ellipsis, Slice{0, 3}).permute({2, 0, 1}).astype(DType::i32);
  const std::int64_t shorter = std::min(planes.shape()[1], planes.shape()[2]);
  const Tensor narrowed = resize_and_crop(planes, 256 * planes.shape()[2] / shorter);
  const Tensor cropped =
      resize_and_crop(narrowed.matrix_transpose(), 256 * planes.shape()[1] / shorter);
  return (cropped.transpose() / 255 - Tensor::from({0.485, 0.456, 0.406})) /
         Tensor::from({0.229, 0.224, 0.225});
}

nlohmann::json names_of_classes(const std::filesystem::path& config) {
  std::ifstream file(config);
  if (!file) throw ArgumentError("cannot read " + config.string());
  return nlohmann::json::parse(file).at("id2label");
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw ArgumentError("usage: classify MODEL_FOLDER PICTURE");
  const std::filesystem::path folder = argv[1];
  const ResNet model(folder / "model.safetensors");
  const nlohmann::json names = names_of_classes(folder / "config.json");
  const Tensor logits =
      model(prepare(round_to_picture(read_pixels(argv[2]))).expand_dims(0))(0).eval();
  const std::vector<float> scores = logits.to_vector<float>();
  const std::vector<float> chances = softmax(logits).to_vector<float>();
  for (const int number :
       top_k(logits, std::min<std::int64_t>(5, logits.size())).indices.to_vector<int>()) {
    std::cout << std::lround(100 * chances[number]) << "%\tlogit " << scores[number] << '\t'
              << names.at(std::to_string(number)).get<std::string>() << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
