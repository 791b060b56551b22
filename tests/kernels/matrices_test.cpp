#include <clade/base/matrix.hpp>

#include "support/devices.hpp"

#include <gmock/gmock.h>
#include <Eigen/Geometry>

#include <cmath>

namespace clade::test {
namespace {

using testing::ElementsAre;

constexpr std::string_view matrices_source =
#include "matrices.cl.inc"
    ;

static_assert(sizeof(Mat3) == 48 && sizeof(Mat4) == 64 && alignof(Mat3) == 16);
static_assert(Mat3::from_rows({{1, 2, 3}, {4, 5, 6}, {7, 8, 9}})(0, 2) == 3);
static_assert(Mat3::from_columns({{1, 2, 3}, {4, 5, 6}, {7, 8, 9}})(0, 2) == 7);
static_assert(Mat3::identity() == Mat3::from_rows({{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}));

template <class T, class... Arguments>
std::vector<T> matrix_results(const char* kernel, std::size_t count,
                              const Arguments&... arguments) {
  const Queue queue(shared_context());
  const Buffer<T> out(shared_context(), count);
  queue.launch(built_program(matrices_source).kernel(kernel), Grid{1}, out, arguments...);
  return queue.read(out);
}

template <std::size_t Size, class Reference>
void expect_close(const std::vector<SquareMatrix<Size>>& results,
                  const std::vector<Reference>& expected) {
  for (std::size_t index = 0; index < expected.size(); ++index) {
    const auto wanted = SquareMatrix<Size>::from_elements(expected[index]);
    for (std::size_t place = 0; place < Size * Size; ++place) {
      const float element = wanted(place / Size, place % Size);
      ASSERT_NEAR(results[index](place / Size, place % Size), element,
                  1e-5 * (1 + std::abs(element)))
          << "result " << index << ", element " << place;
    }
  }
}

// No element is 0, and no two are equal. The upper left 3x3 part mirrors.
Eigen::Matrix4d uneven_matrix() {
  return Eigen::Matrix4d{
      {2, -1, 0.5, 3}, {1.5, -4, -2, 0.25}, {-0.75, 1, 5, -3}, {0.125, -0.5, 1.25, 6}};
}

template <int Size>
void expect_algebra_as_in_eigen(const char* kernel) {
  using Reference = Eigen::Matrix<double, Size, Size>;
  using Host = SquareMatrix<Size>;
  const Reference a = uneven_matrix().topLeftCorner<Size, Size>();
  const Reference b = a.reverse();
  const std::vector<Reference> expected{Reference::Zero(),
                                        Reference::Identity(),
                                        a.transpose(),
                                        a + 3 * b,
                                        a * b,
                                        a.inverse() * a.determinant(),
                                        a.inverse(),
                                        Reference::Identity() * a.determinant(),
                                        a.diagonal().asDiagonal(),
                                        a.row(2).asDiagonal(),
                                        a.col(1).asDiagonal(),
                                        (a * b.col(0)).asDiagonal()};
  const Buffer<Host> stored(shared_context(), std::vector{Host::from_elements(b)});
  expect_close(matrix_results<Host>(kernel, expected.size(), Host::from_elements(a), stored),
               expected);
}

TEST(Matrices, AlgebraOf3x3IsEigens) { expect_algebra_as_in_eigen<3>("mat3_algebra"); }

TEST(Matrices, AlgebraOf4x4IsEigens) { expect_algebra_as_in_eigen<4>("mat4_algebra"); }

TEST(Matrices, GeometryIsEigens) {
  const Eigen::Vector3d u(1, -2, 3);
  const Eigen::Vector3d v(4, 0.5, -1);
  const Eigen::Vector3d up(0.25, 2, 0.5);
  // A view matrix undoes the camera's own placement.
  Eigen::Matrix4d camera = Eigen::Matrix4d::Identity();
  const Eigen::Vector3d back = (u - v).normalized();
  const Eigen::Vector3d above = (up - back * back.dot(up)).normalized();
  camera.topRows<3>() << above.cross(back), above, back, u;
  Eigen::Matrix4d rotation = Eigen::Matrix4d::Identity();
  rotation.topLeftCorner<3, 3>() = Eigen::AngleAxisd(0.7, u.normalized()).matrix();

  for (const double sign : {1, -1}) {
    const Eigen::Matrix4d m = sign * uneven_matrix();
    const Eigen::Matrix3d linear = m.topLeftCorner<3, 3>();
    Eigen::Matrix4d affine = Eigen::Matrix4d::Identity();
    affine.topRows<3>() = m.topRows<3>();
    Eigen::Matrix4d moved = Eigen::Matrix4d::Zero();
    moved.topLeftCorner<3, 3>() << (m * u.homogeneous()).hnormalized(), linear * u,
        (linear.inverse().transpose() * u).normalized();
    expect_close(matrix_results<Mat4>("geometry", 4, Mat4::from_elements(m), Float3(1, -2, 3),
                                      Float3(4, 0.5, -1), Float3(0.25, 2, 0.5)),
                 std::vector<Eigen::Matrix4d>{rotation, camera.inverse(), affine, moved});
  }
}

TEST(Matrices, CompareWithinATolerance) {
  const auto with = [](std::size_t place, float element) {
    Mat4 matrix;
    matrix(place, place) = element;
    return matrix;
  };
  const auto equal = [](const Mat4& a, const Mat4& b, float tolerance) {
    return matrix_results<int>("compare", 2, a, b, tolerance);
  };
  EXPECT_THAT(equal(Mat4(), with(2, 0.5), 0.5), ElementsAre(1, 1));
  EXPECT_THAT(equal(Mat4(), with(2, 0.5), 0.25), ElementsAre(0, 0));
  EXPECT_THAT(equal(Mat4(), with(3, 0.5), 0.25), ElementsAre(1, 0));
  EXPECT_THAT(equal(with(0, INFINITY), with(0, INFINITY), 0), ElementsAre(1, 1));
  EXPECT_THAT(equal(with(0, NAN), with(0, NAN), 1), ElementsAre(0, 0));
}

}  // namespace
}  // namespace clade::test
