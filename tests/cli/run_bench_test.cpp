#include <clade/device.hpp>

#include "cli/command_test.hpp"

// `clade run` as a test bench.
namespace clade::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class RunBench : public CommandTest {
 protected:
  RunBench() {
    folder_.write("k.cl", R"(
      #define I get_global_id(0)
      kernel void saxpy(float a, global const float* x, global float* y) { y[I] += a * x[I]; }
      kernel void keep(global uchar* small, global int* whole, global float3* points) {}
      typedef struct { uchar id; float3 at; struct { short n[2]; } inner; } Body;
      kernel void move(global Body* bodies, Body by) {
        bodies[I].at += by.at;
        bodies[I].inner.n[1] += by.id + by.inner.n[0];
      }
      __attribute__((reqd_work_group_size(4, 1, 1)))
      kernel void count(global int* out, int n, local int* tile) {
        local int own[8];
        int history[100];
        for (int i = 0; i < 100; ++i) history[i] = i * n;
        own[get_local_id(0)] = tile[get_local_id(0)] = history[I];
        barrier(CLK_LOCAL_MEM_FENCE);
        if (I < n) out[I] = own[0] + tile[1];
      })");
  }

  static std::vector<std::string> run(std::vector<std::string> words) {
    words.insert(words.begin(), {"run", "k.cl"});
    return words;
  }
};

TEST_F(RunBench, GeneratesOnesIotaAndRandomNumbers) {
  EXPECT_THAT(output_of(run({"keep", "small=ones:2", "whole=iota:2x1", "points=iota:2", "--print",
                             "small", "--print", "whole", "--print", "points"})),
              HasSubstr("small = [1,1]\nwhole = [[0,1]]\npoints = [[0.0,1.0,2.0],[3.0,4.0,5.0]]"));
  for (const std::string seed : {"0", "1"}) {
    output_of(run({"keep", "small=iota:1000", "whole=random:1000", "points=random:1000", "--seed",
                   seed, "--save", "small=s.npy", "--save", "whole=w.npy", "--save",
                   "points=p" + seed + ".npy"}));
  }
  EXPECT_EQ(python(R"(
s, w, p, q = (np.load(name + '.npy') for name in ('s', 'w', 'p0', 'p1'))
print((s == np.arange(1000) % 256).all(), 0 <= w.min() < 20, 980 < w.max() < 1000,
      0 <= p.min(), p.max() < 1, abs(p.mean() - 0.5) < 0.03, abs(p.std() - 0.289) < 0.02, (p != q).all()))"),
            "True True True True True True True True\n");
}

CLADE_LABELS(each_runtime);
TEST_F(RunBench, ShowsWhatAKernelPrints) {
  folder_.write(
      "p.cl",
      R"(kernel void k(float2 v) { printf("item %u has %.1v2hlf\n", (uint)get_global_id(0), v); })");
  EXPECT_THAT(output_of({"run", "p.cl", "v=1,2"}), HasSubstr("item 0 has 1.0,2.0\n"));
}

TEST_F(RunBench, TakesAndShowsStructsByMember) {
  const std::string by = "by={1,[10,20,30],{[5,0]}}";
  EXPECT_THAT(output_of(run({"move", "bodies=[{id=7, at=1}, {.inner={n:[2,3]}}]", by, "--print",
                             "bodies", "--expect", "bodies.id=7,0"})),
              HasSubstr("\nbodies.id = [7,0]\nbodies.at = [[11.0,21.0,31.0],[10.0,20.0,30.0]]\n"
                        "bodies.inner.n = [[0,6],[2,9]]\nbodies.id is as expected"));
  expect_failure(run({"move", "bodies=zeros:1", by, "--expect", "bodies={0,[10,20,30],{[0,5]}}"}),
                 1, "bodies.inner.n[0,1] is 6, expected 5");
  expect_failure(run({"move", "bodies=zeros:1", "by={1,2}"}), 2, "has 2 of the 3 members");
  expect_failure(run({"move", "bodies=zeros:1", "by={at=[1,2]}"}), 2,
                 "at takes 3 numbers, but got 2");
  expect_failure(run({"move", "bodies=zeros:1", "by={mass=1}"}), 2, "'{id=...,at=...,inner=...}'");
  expect_failure(run({"move", "bodies=zeros:1", "by={id=256}"}), 2, "256 does not fit uchar");
  expect_failure(run({"move", "bodies=zeros:1", by, "--print", "bodies.x"}), 2,
                 "are id, at, inner.n");
}

TEST_F(RunBench, ComparesWithWhatIsExpected) {
  python(R"(
y = np.arange(12.0).reshape(3, 4) * 2 + 1
np.save('right.npy', y * (1 + 1e-6))
np.save('turned.npy', y.T)
y[1, 2:] += 0.5
np.save('wrong.npy', y))");
  const auto expecting = [](const std::string& file, const std::string& option = "--seed=0") {
    return run({"saxpy", "a=2", "x=iota:12", "y=ones:4x3", "--repeat", "2", "--expect", "y=" + file,
                option});
  };
  EXPECT_THAT(output_of(expecting("right.npy")), HasSubstr("y is as expected (12 numbers)"));
  expect_failure(expecting("wrong.npy"), 1,
                 "y differs in 2 of 12 numbers\n  y[1,2] is 13, expected 13.5\n  y[1,3]");
  output_of(expecting("wrong.npy", "--atol=0.6"));
  expect_failure(expecting("right.npy", "--rtol=1e-8"), 1, "differs in 12 of 12");
  expect_failure(expecting("turned.npy"), 2, "has the shape");
}

CLADE_LABELS(each_runtime);
TEST_F(RunBench, ReportsAsJson) {
  folder_.write("a.json", output_of(run({"count", "out=zeros:6", "n=6", "tile=local:4",
                                         "--round-up", "--json", "--print", "out"})));
  const Finished failed = clade(
      run({"saxpy", "a=inf", "x=1,0", "y=1,1", "--json", "--print", "y", "--expect", "y=inf,0"}));
  EXPECT_EQ(failed.status, 1);
  folder_.write("b.json", failed.out);
  EXPECT_EQ(python(R"(
import json
a, b = (json.load(open(name)) for name in ('a.json', 'b.json'))
print(a['ok'], a['global'], a['local'], a['printed'], a['local_memory_bytes'] >= 48, a['bytes'])
print(b['ok'], b['printed']['y'][0], b['bytes'], b['expected'][0]['mismatches'], b['expected'][0]['first'][0]['at']))"),
            "True [8] [4] {'out': [6, 6, 6, 6, 54, 54]} True 24\nFalse inf 24 1 y[1]\n");
}

CLADE_LABELS(each_runtime);
TEST_F(RunBench, ReportsTheLocalSizeAndTheBandwidth) {
  if (runtime() == Runtime::oclgrind) GTEST_SKIP() << "a simulator's times mean nothing";
  folder_.write("size.cl",
                "kernel void k(global int* x) { x[get_global_id(0)] = get_local_size(0); }");
  folder_.write("a.json", output_of({"run", "size.cl", "x=zeros:300300", "--repeat", "2", "--json",
                                     "--save", "x=x.npy"}));
  EXPECT_EQ(python(R"(
import json
a = json.load(open('a.json'))
print(a['local'] == [np.load('x.npy')[0]], a['runs'], a['copy_gb_per_second'] > 0,
      abs(a['gb_per_second'] * a['milliseconds'] - 1.2012) < 1e-6))"),
            "True 2 True True\n");
  EXPECT_THAT(output_of({"run", "size.cl", "x=zeros:8", "--local", "2"}),
              AllOf(HasSubstr("\nlocal size: 2\n"), HasSubstr(" bytes local, ")));
}

CLADE_LABELS(each_runtime);
TEST_F(RunBench, CatchesAGridBeyondTheBuffers) {
  if (runtime() == Runtime::oclgrind) GTEST_SKIP() << "Oclgrind finds the overrun itself";
  const Finished overrun = clade(
      run({"saxpy", "a=2", "x=ones:10", "y=ones:10", "--global", "1000000", "--save", "y=y.npy"}));
  EXPECT_EQ(overrun.status, 1);
  EXPECT_THAT(overrun.err, AllOf(HasSubstr("the grid has 1000000 work-items"),
                                 HasSubstr("wrote y[10], but y has 10 elements")));
  EXPECT_FALSE(exists(folder_ / "y.npy"));
  folder_.write("c.cl",
                "kernel void k(global const float* in, global float* out) { out[get_global_id(0) + "
                "1] = in[get_global_id(0) + 1]; }");
  expect_failure({"run", "c.cl", "in=ones:5", "out=zeros:5"}, 1, "wrote out[5]");
  expect_failure(run({"saxpy", "a=2", "x=ones:10", "y=ones:10", "--local", "4", "--round-up"}), 1,
                 "wrote y[10]");
}

}  // namespace
}  // namespace clade::test
