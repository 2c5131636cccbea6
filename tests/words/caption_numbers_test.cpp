#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "base/text.hpp"
#include "search/lineup.hpp"
#include "words/captioned_scenarios.hpp"

namespace pathreel::test {
namespace {

using testing::HasSubstr;
using Kind = trace::EventKind;

std::string figure(double value) {
  std::string text = fmt::format("{:.2f}", value);
  text.erase(text.find_last_not_of('0') + 1);
  return text.back() == '.' ? text.substr(0, text.size() - 1) : text;
}

/// Every number in a text, with each cell as one.
std::vector<std::string> figures_in(const std::string& text) {
  std::vector<std::string> found;
  for (std::size_t at = text.find_first_of("(0123456789"); at != std::string::npos;
       at = text.find_first_of("(0123456789", at)) {
    if (text[at] == '(' && (text[at + 1] < '0' || text[at + 1] > '9')) {
      ++at;  // It opens a remark, and not a cell's name.
      continue;
    }
    const std::size_t end =
        text[at] == '(' ? text.find(')', at) + 1 : text.find_first_not_of("0123456789.", at);
    found.push_back(text.substr(at, end - at));
    if (found.back().back() == '.') {
      found.back().pop_back();
    }
    at = end;
  }
  return found;
}

/// Holds the caption of a step against that step's events, and a frontier worked out apart.
class StepCheck {
 public:
  StepCheck(Lesson& lesson, std::int64_t step)
      : lesson_(lesson),
        run_(lesson.run()),
        begin_(lesson.at_step(step - 1).panels[0].events),
        position_(lesson.at_step(step).panels[0]) {}

  void run() {
    SCOPED_TRACE(position_.caption);
    std::map<Kind, int> counts;
    trace::Cost expanded_g = 0;
    for (std::size_t index = begin_; index < position_.events; ++index) {
      const trace::Event& event = run_.events[index];
      allow(event);
      allowed_.insert(std::to_string(++counts[event.kind]));
      if (event.kind == Kind::expand) {
        check_reason(index);
        expanded_g = event.g;
      } else if (event.kind == Kind::improve) {
        allowed_.insert(figure(trace::to_number(event.g - expanded_g)));
      }
      for (const trace::Event& old : std::span(run_.events).first(index)) {
        const bool chained = event.kind == Kind::meet || event.kind == Kind::iteration;
        if (chained ? old.kind == event.kind
                    : old.node == event.node && event.kind != Kind::expand) {
          allow(old);
        }
      }
    }
    allowed_.insert({std::to_string(run_.method.width), std::to_string(run_.result.expanded),
                     std::to_string(run_.result.moves), figure(run_.result.cost)});
    // A neighbour that is passed over has no event, and a tile's number is no figure.
    const std::string told = position_.caption.substr(
        0, std::min(position_.caption.find("Pass over"), position_.caption.find("Sliding")));
    for (const std::string& number : figures_in(told)) {
      EXPECT_TRUE(allowed_.contains(number)) << number;
    }
    check_names();
    check_sums();
  }

 private:
  [[nodiscard]] std::string name(trace::Node node) const {
    return run_.boards.empty() ? cell_name(lesson_.grid(), node) : std::to_string(node + 1);
  }

  [[nodiscard]] trace::Cost priority(const trace::Event& event) const {
    if (!run_.method.order.empty() && run_.method.order.front() == trace::SortKey::h) {
      return event.h;
    }
    return event.h == trace::unknown_cost ? event.g : event.g + event.h;
  }

  void check_sums() const {
    static const std::regex sum(R"(([\d.]+) \+ ([\d.]+) = (\d+(\.\d+)?))");
    const std::string& caption = position_.caption;
    for (std::sregex_iterator at(caption.begin(), caption.end(), sum), end; at != end; ++at) {
      EXPECT_EQ(figure(std::stod(at->str(1)) + std::stod(at->str(2))), at->str(3));
    }
  }

  void check_names() const {
    std::set<trace::Node> named;
    for (const words::Mention& mention : position_.mentions) {
      named.insert(mention.node);
      EXPECT_EQ(position_.caption.substr(mention.begin, mention.end - mention.begin),
                (run_.boards.empty() ? "" : "board ") + name(mention.node));
    }
    EXPECT_THAT(named.size(), testing::AllOf(testing::Ge(1U), testing::Le(3U)));
  }

  void allow(const trace::Event& event) {
    allowed_.insert({name(event.node), name(event.parent)});
    for (const trace::Cost cost : {event.g, event.h, priority(event)}) {
      allowed_.insert(figure(trace::to_number(cost)));
    }
  }

  void check_reason(std::size_t index) {
    const trace::Event& event = run_.events[index];
    const std::string& caption = position_.caption;
    EXPECT_THAT(caption,
                HasSubstr((run_.boards.empty() ? "xpand " : "xpand board ") + name(event.node)));
    const std::string value = figure(trace::to_number(priority(event)));
    if (run_.method.frontier == trace::FrontierKind::path) {
      const auto bound =
          std::find_if(run_.events.rend() - static_cast<std::ptrdiff_t>(index), run_.events.rend(),
                       [](const trace::Event& e) { return e.kind == Kind::iteration; });
      allow(*bound);
      EXPECT_THAT(caption, HasSubstr(value + " is within the bound of " +
                                     figure(trace::to_number(bound->g)) + "."));
      return;
    }
    const std::vector<trace::Event> waiting = waiting_before(run_, index, event.side);
    EXPECT_EQ(caption.find("nothing else is waiting") != std::string::npos, waiting.size() == 1);
    if (run_.method.frontier != trace::FrontierKind::heap || waiting.size() == 1 ||
        run_.method.width > 0) {
      return;
    }
    int tied = 0;
    for (const trace::Event& rival : waiting) {
      ASSERT_GE(priority(rival), priority(event));
      tied += priority(rival) == priority(event) ? 1 : 0;
    }
    EXPECT_THAT(caption, testing::ContainsRegex(tied == 1 ? "= " + value + "( is the lowest|\\.)"
                                                          : "ties on . = " + value + "[, ]"));
  }

  Lesson& lesson_;
  const trace::Run& run_;
  std::size_t begin_;
  timeline::Position position_;
  std::set<std::string> allowed_;
};

void check_every_step(const std::string& yaml) {
  SCOPED_TRACE(yaml);
  Lesson lesson(explained + yaml);
  ASSERT_GT(lesson.run().result.expanded, 0);
  for (std::int64_t step = 1; step <= std::min<std::int64_t>(40, lesson.run().result.expanded);
       ++step) {
    StepCheck(lesson, step).run();
  }
}

TEST(Captions, HoldOnlyTheTracesNumbersForEveryAlgorithm) {
  for (const search::AlgorithmInfo& algorithm : search::algorithms("grid")) {
    const bool flat = algorithm.name == "jps" || algorithm.name == "theta";
    for (int seed = 1; seed <= 4; ++seed) {
      check_every_step(fmt::format(
          "seed: {}\ngrid: {{generator: {}, size: 9, diagonal: {}}}\nalgorithms: [{}]\n", seed,
          flat ? "caves" : "city", flat || seed % 2 == 0 ? "no-cut" : "never", algorithm.name));
    }
    if (!flat && algorithm.name != "dstar-lite") {
      check_every_step(
          fmt::format("puzzle: {{size: 3, shuffle: 7}}\nsearch: {{budget: 300}}\n"
                      "algorithms: [{}]\n",
                      algorithm.name));
    }
  }
}

const std::string small_city = explained + "seed: 3\ngrid: {generator: city, size: 7}\n";

}  // namespace
}  // namespace pathreel::test
