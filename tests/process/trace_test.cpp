#include "process/process_test.hpp"

namespace clade {
namespace {

using testing::HasSubstr;

class Trace : public test::ProcessTest {
 protected:
  /// The spans of a scenario's trace by row and then by start, as Python's parser reads them.
  std::string spans_of(const std::string& scenario) {
    output_of("CLADE_TRACE=trace.json \"$scenario\" " + scenario);
    return test::run_python(R"(import json
events = json.load(open('trace.json', encoding='utf-8'))['traceEvents']
rows = {e['tid']: e['args']['name'].split(' on ')[0] for e in events if e['name'] == 'thread_name'}
for e in sorted((e for e in events if e['ph'] == 'X'), key=lambda e: (rows[e['tid']], e['ts'])):
    assert 0 <= e['ts'] < 1e9 and 0 <= e['dur'] < 1e9, e
    size = e['args'].get('outcome') or e['args'].get('grid') or e['args']['bytes']
    print(rows[e['tid']], e['cat'], ascii(e['name']), size))",
                            folder_.path());
  }
};

TEST_F(Trace, HasBuildsTransfersAndKernelsByQueue) {
  EXPECT_EQ(spans_of("two_queues"), R"(builds build 'a "b" \ufffd.cl' compiled
queue 1 transfer 'write' 40
queue 2 kernel 'get' [1, 1]
queue 2 transfer 'read' 8
)");
}

TEST_F(Trace, CoversTensors) {
  EXPECT_THAT(spans_of("tensors"),
              testing::AllOf(HasSubstr("builds build"), HasSubstr("queue 1 kernel"),
                             HasSubstr("'read' 4")));
}

TEST_F(Trace, OfAKilledProcessIsWholeAndAnotherProcessTakesItsOwn) {
  output_of(R"(set -e
    export CLADE_TRACE=trace.json
    trap 'kill -KILL $victim' EXIT
    "$scenario" stall_while_storing & victim=$!
    until grep -qs Clade trace.json; do kill -0 $victim; sleep 0.05; done
    "$scenario" two_queues)");
  EXPECT_EQ(test::run_python(R"(import json
for name in ('trace.json', 'trace.1.json'):
    print(any(e['name'] == 'write' for e in json.load(open(name))['traceEvents'])))",
                             folder_.path()),
            "False\nTrue\n");
}

TEST_F(Trace, OnAFullDiskWarnsAndStaysWhole) {
  const test::Finished finished =
      shell(R"(CLADE_TRACE=trace.json "$scenario" trace_on_a_full_disk 2>&1 | cat)");
  EXPECT_THAT(finished.out, HasSubstr("not all of \"trace.json\" could be written"));
  EXPECT_EQ(
      test::run_python("import json\nprint(len(json.load(open('trace.json'))['traceEvents']) > 2)",
                       folder_.path()),
      "True\n");
}

TEST_F(Trace, GoesThroughAPipe) {
  output_of("CLADE_TRACE=/dev/fd/3 \"$scenario\" build 3>&1 > /dev/null | cat > trace.json");
  test::run_python("import json\njson.load(open('trace.json'))", folder_.path());
}

TEST_F(Trace, AFileThatCannotBeWrittenOnlyWarns) {
  const test::Finished finished = shell("CLADE_TRACE=absent/trace.json \"$scenario\" build");
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.err, HasSubstr("cannot write \"absent/trace.json\""));
}

}  // namespace
}  // namespace clade
