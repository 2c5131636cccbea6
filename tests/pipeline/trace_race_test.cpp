#include <string>

#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

class TraceRace : public Workplace {
 protected:
  TraceRace() {
    const std::string steps =
        "{\"expand\": [0, 0]}\n{\"expand\": [1, 0]}\n{\"path\": [[0, 0], [1, 0]]}\n";
    folder.write("bare.jsonl", steps);
    folder.write("whole.jsonl", "{\"grid\": {\"map\": [\"SG\"]}}\n" + steps);
  }

  std::string labels(const std::string& traces) {
    return succeed("pathreel render " + traces +
                   " -q -o race.jsonl && pathreel run race.jsonl --csv | cut -d, -f5");
  }
};

TEST_F(TraceRace, AnyTraceMayGiveTheWorld) {
  EXPECT_EQ(labels("whole.jsonl bare.jsonl"), "label\nwhole\nbare\n");
  EXPECT_EQ(labels("bare.jsonl whole.jsonl"), "label\nbare\nwhole\n");
  EXPECT_THAT(refusal("cp bare.jsonl b.jsonl && pathreel render bare.jsonl b.jsonl -o a.png"),
              HasSubstr("bare.jsonl:1:1: the trace has no world"));
}

TEST_F(TraceRace, FilesOfOneNameAreKnownByTheirFolders) {
  succeed("for f in class/{ada,bob}/hw; do mkdir -p $f && cp whole.jsonl $f/t.jsonl; done");
  EXPECT_EQ(labels("class/*/hw/t.jsonl"), "label\nt (ada)\nt (bob)\n");
}

}  // namespace
}  // namespace pathreel::test
