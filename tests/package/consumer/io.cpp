#include <clade/io.hpp>

int main() {
  const clade::Picture picture{1, 1, {10, 20, 30, 40}};
  clade::write_png("pixel.png", picture);
  clade::save_npz("none.npz", {});
  if (!clade::load_npz("none.npz").empty()) return 1;
  return clade::read_picture("pixel.png").pixels == picture.pixels ? 0 : 1;
}
