#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/text.hpp"
#include "search/lineup.hpp"
#include "support/lesson.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Kind = trace::EventKind;

const std::string explained = "look: {layout: explain}\n";

std::string caption_of(const std::string& yaml, std::int64_t step) {
  return Lesson(explained + yaml).at_step(step).panels[0].caption;
}

std::string on_map(const std::string& rows, const std::string& entry,
                   const std::string& more = "") {
  return fmt::format("grid: {{map: \"{}\"{}}}\nalgorithms: [{}]\n", rows, more, entry);
}

std::string on_graph(const std::string& edges, const std::string& entry) {
  return fmt::format("graph: {{edges: [{}], start: S, goal: G}}\nalgorithms: [{}]\n", edges, entry);
}

TEST(Captions, SayWhyANodeIsNextAndWhatJoins) {
  const std::string open = R"(S..\n...\n..G)";
  EXPECT_EQ(caption_of(on_map(open, "astar"), 0),
            "Start with only (0, 0) in the frontier, with f = 4.");
  EXPECT_EQ(
      caption_of(on_map(open, "astar"), 1),
      "Expand (0, 0): nothing else is waiting. Add (0, 1) and (1, 0) to the frontier, with f = 4.");
  EXPECT_EQ(caption_of(on_map(open, "bfs"), 2),
            "Expand (0, 1): it has waited longest. Add (0, 2) and (1, 1) to the queue.");
  EXPECT_EQ(caption_of(on_map(open, "dfs"), 2),
            "Expand (1, 0): it is on top of the stack. Add (1, 1) and (2, 0) to the stack.");
  EXPECT_EQ(caption_of(on_map(R"(S.G\n3..)", "astar"), 2),
            "Expand (1, 0): its f = 1 + 1 = 2 is the lowest. The goal, (2, 0), only joins the "
            "frontier, with f = 2: a cheaper way may still turn up.");
}

TEST(Captions, SayHowATieWasBroken) {
  const std::string open = R"(S..\n...\n..G)";
  EXPECT_THAT(caption_of(on_map(open, "astar"), 2),
              HasSubstr("Expand (0, 1): it ties on f = 4 and h = 3, and has waited longest."));
  EXPECT_THAT(caption_of(on_map(open, "astar"), 4),
              HasSubstr("Expand (1, 2): it ties on f = 4, but looks closest to the goal (h = 1)."));
  EXPECT_THAT(caption_of(on_map(open, "{use: astar, ties: lifo}"), 2),
              HasSubstr("Expand (1, 0): it ties on f = 4, and is the newest."));
}

TEST(Captions, SayWhatAnImprovementReplacedWithTheLanguagesDecimalMark) {
  // The diagonal into the 9 costs 12.73; going round by (0, 1) costs 1 + 9.
  const std::string yaml = on_map(R"(S2.\n.9.\n..G)", "dijkstra", ", diagonal: always");
  EXPECT_THAT(caption_of(yaml, 2),
              HasSubstr("This gives a cheaper way to (1, 1): 10 instead of 12.73."));
  EXPECT_THAT(caption_of(yaml + "language: de", 2), HasSubstr("(1, 1) günstiger: 10 statt 12,73."));
}

TEST(Captions, SayWhyANeighbourIsPassedOver) {
  const std::string edges = "S -- A: 1, S -- B: 2, A -- B: 5, S -- G: 9";
  EXPECT_EQ(caption_of(on_graph(edges, "dijkstra"), 2),
            "Expand A: it is the cheapest to reach, at g = 1. Pass over B: this way costs 6, and "
            "we know one for 2.");
  EXPECT_EQ(caption_of(on_graph(edges, "dijkstra"), 3),
            "Expand B: it is the cheapest to reach, at g = 2. Pass over A: already expanded.");
  EXPECT_EQ(caption_of(on_map(R"(S..\n...\n..G)", "bfs"), 3),
            "Expand (1, 0): it has waited longest. Add (2, 0) to the queue. Pass over (1, 1): "
            "already in the queue.");
  EXPECT_EQ(caption_of(on_graph("S -- a, S -- G: 3", "dijkstra"), 2),
            "Expand a: it is the cheapest to reach, at g = 1. It is a dead end: the only way on "
            "leads back.");
}

TEST(Captions, TellOfAnInconsistentEdgeAndOfACheaperWayThrownAway) {
  const auto caption = [](const std::string& more, int step) {
    return caption_of(
        on_graph("S -> A: 1, S -> B: 1, A -> C: 1, B -> C: 2, C -> G: 3",
                 "{use: astar, heuristic: {S: 2, A: 4, B: 1, C: 1, G: 0}" + more + "}"),
        step);
  };
  const std::string cheaper =
      "Expand A: its f = 1 + 4 = 5 is the lowest. This gives a cheaper way to C: 2 instead of 3. ";
  EXPECT_EQ(caption("", 4),
            cheaper + "But it was expanded already, so the cheaper way is thrown away.");
  EXPECT_EQ(caption(", reopen: true", 4),
            cheaper + "It was expanded already, so it goes back into the frontier.");
  EXPECT_THAT(
      caption_of(on_graph("S -> A: 1, A -> G: 9", "{use: astar, heuristic: {S: 8, A: 2, G: 0}}"),
                 1),
      HasSubstr(
          "Here h is inconsistent: it falls from 8 to 2 on the way to A, which costs only 1."));
}

TEST(Captions, TellOfTreeSearchLimitsClimbsAndPasses) {
  const std::string line = "S -- A, A -- B, B -- G";
  EXPECT_THAT(
      caption_of(on_graph(line, "{use: bfs, prune: none}"), 2),
      HasSubstr(
          "Add B and S to the queue. A tree search does not remember that it has seen S before."));
  EXPECT_THAT(
      caption_of(on_graph(line, "{use: dfs, limit: 1}"), 2),
      HasSubstr("Leave out B: deeper than the limit of 1. Nothing is left within depth 1,"));
  EXPECT_THAT(
      caption_of(on_graph(line, "{use: hill-climbing, heuristic: {S: 2, A: 1, B: 2, G: 0}}"), 2),
      HasSubstr("No neighbour looks closer to the goal, so the climb is stuck."));
  EXPECT_THAT(caption_of(on_graph(line, "bellman-ford"), 1),
              HasSubstr("Relax the edges out of S, which is at distance 0. They reach A for the "
                        "first time, with g = 1."));
  EXPECT_THAT(caption_of(on_graph("S -> A: 1, A -> S: -2, A -> G", "bellman-ford"), 99),
              HasSubstr("negative cycle"));
}

TEST(Captions, TellOfBoundsMeetingsSightAndTheEnd) {
  EXPECT_EQ(caption_of(on_map("S..G", "iddfs"), 2),
            "No goal lies within a bound of 0, so start again with 1. Expand (0, 0): depth 0 is "
            "within the bound of 1. Go deeper, to (1, 0).");
  EXPECT_THAT(caption_of(on_map("S.G", "bidirectional-bfs"), 2),
              HasSubstr("Now from the goal. Expand (2, 0): nothing else is waiting."));
  EXPECT_THAT(caption_of(on_map("S...G", "theta", ", diagonal: no-cut"), 2),
              HasSubstr("Its parent (0, 0) can see (2, 0), so the path can go straight there."));
  EXPECT_EQ(caption_of(on_map("S3G", "dijkstra"), 3),
            "Expand (2, 0): nothing else is waiting. It is the goal! The path takes 2 moves and "
            "costs 4.");
  EXPECT_EQ(caption_of(on_map("S#G", "bfs"), 1),
            "Expand (0, 0): nothing else is waiting. Nothing is left to try, so there is no path.");
}

TEST(Captions, SayNothingOfAFrontierThatATraceLeavesOut) {
  Lesson lesson(explained + on_map("S..G", "bfs"));
  trace::Run& run = lesson.trace.problems[0].runs[0];
  run.events = expansions(run);
  run.events[0].parent = run.events[1].node;  // A cycle, as a student's code may make.
  run.method = {};
  run.result.peak_frontier = 0;
  EXPECT_EQ(lesson.at_step(2).panels[0].caption, "Expand (1, 0).");
}

TEST(Captions, DoNotSpeakOfJoiningInIterativeDeepening) {
  EXPECT_EQ(caption_of(on_map(R"(G...S.)", "{use: iddfs, order: [left, right, up, down]}"), 4),
            "Expand (5, 0): depth 1 is within the bound of 1. That ends this round.");
}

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
    for (std::size_t index = begin_; index < position_.events; ++index) {
      const trace::Event& event = run_.events[index];
      allow(event);
      allowed_.insert(std::to_string(++counts[event.kind]));
      if (event.kind == Kind::expand) {
        check_reason(index);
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

/// In the frames and in the subtitles alike. Returns how many captions there were.
int expect_readable(Lesson& lesson) {
  const auto needed = [](const std::string& text) {
    return static_cast<double>(count_characters(text)) / 15;
  };
  double end = 0;
  for (const story::TimedText& subtitle : lesson.timeline().subtitles()) {
    EXPECT_GE(subtitle.start, end);
    EXPECT_GE(subtitle.end - subtitle.start, needed(subtitle.text)) << subtitle.text;
    end = subtitle.end;
  }
  int captions = 0;
  const std::vector<timeline::Moment> frames = lesson.frames();
  for (auto first = frames.begin(); first != frames.end();) {
    const std::string& caption = first->panels[0].caption;
    const auto after = std::find_if(first, frames.end(), [&](const timeline::Moment& m) {
      return m.panels[0].caption != caption;
    });
    EXPECT_GE(static_cast<double>(after - first) / 30, needed(caption)) << caption;
    captions += caption.find("Expand") != std::string::npos ? 1 : 0;
    first = after;
  }
  return captions;
}

TEST(Captions, StayLongEnoughToReadAndAreAllSubtitled) {
  Lesson lesson(small_city + "algorithms: [astar]\nvideo: {duration: 5m}\n");
  EXPECT_EQ(expect_readable(lesson), lesson.run().result.expanded);
  const std::vector<story::TimedText> subtitles = lesson.timeline().subtitles();
  ASSERT_EQ(std::ssize(subtitles), lesson.run().result.expanded + 1);
  for (std::size_t step = 0; step < subtitles.size(); ++step) {
    EXPECT_EQ(subtitles[step].text, lesson.at_step(step).panels[0].caption);
    EXPECT_EQ(subtitles[step].text, lesson.at_time(subtitles[step].start).panels[0].caption);
  }
  EXPECT_THAT(lesson.notices.lines(), IsEmpty());
}

/// The steps of a corridor that are read, with step n expanding (n - 1, 0).
std::vector<int> steps_read(int length, const std::string& more = "") {
  Lesson lesson(explained + on_map("S" + std::string(length - 2, '.') + "G", "bfs") + more);
  expect_readable(lesson);
  std::vector<int> steps;
  for (const story::TimedText& subtitle : lesson.timeline().subtitles()) {
    if (subtitle.text.starts_with("Expand (")) {
      steps.push_back(std::stoi(subtitle.text.substr(8)) + 1);
    }
  }
  return steps;
}

TEST(Captions, AreReadForTheOpeningForCuesAndForTheLastStep) {
  const auto first = [](int count, std::vector<int> others) {
    for (; count > 0; --count) {
      others.insert(others.begin(), count);
    }
    return others;
  };
  EXPECT_EQ(steps_read(18), first(18, {}));
  EXPECT_EQ(steps_read(19), first(12, {19}));
  EXPECT_EQ(steps_read(40, "cues: [{at: 16, quiz: next}]"), first(17, {40}));
  EXPECT_EQ(steps_read(40, "cues: [{at: 30, say: Look.}]"), first(12, {30, 40}));
  EXPECT_EQ(steps_read(25, "video: {speed: 0.1}"), first(25, {}));
}

TEST(Captions, AreAllReadInTheDurationThatTheNoteProposes) {
  const std::string scenario = small_city + "algorithms: [dijkstra]\n";
  Lesson brief(scenario);
  EXPECT_LT(brief.timeline().chapters().back().end, 120);
  ASSERT_THAT(brief.notices.lines(), ElementsAre(testing::MatchesRegex(
                                         "note: scene 1 goes faster after step 12; to read "
                                         "every step, give it 'video: .duration: [0-9]+s.'")));
  Lesson whole(scenario + std::string(split(brief.notices.lines()[0], '\'').at(1)));
  EXPECT_EQ(expect_readable(whole), whole.run().result.expanded);
  EXPECT_THAT(whole.notices.lines(), IsEmpty());
}

TEST(Captions, AreDroppedWithAWarningAndNeverFlashedWhenTimeIsShort) {
  for (const std::string pace :
       {"duration: 1s", "duration: 12s", "duration: 45s", "speed: 0.5", "speed: 4"}) {
    for (const std::string lineup : {"[astar]", "[dijkstra, greedy]"}) {
      Lesson lesson(fmt::format("{}algorithms: {}\nvideo: {{{}}}\n", small_city, lineup, pace));
      SCOPED_TRACE(pace + lineup);
      expect_readable(lesson);
      EXPECT_THAT(lesson.notices.lines(),
                  ElementsAre(testing::ContainsRegex("^warning: .* 15 characters a second")));
      EXPECT_TRUE(lesson.frames().back().panels[0].finished);
    }
  }
}

TEST(Captions, ADurationThatTheWarningProposesIsEnough) {
  const std::string corridor = explained + on_map("S..G", "bfs");
  Lesson hurried(corridor + "video: {duration: 5s}\n");
  const auto enough = static_cast<int>(std::ceil(Lesson(corridor).timeline().frame_count() / 30.0));
  hurried.timeline();
  EXPECT_THAT(hurried.notices.lines(),
              ElementsAre(fmt::format("warning: 5 s is too short for scene 1 at 15 characters a "
                                      "second, so some steps go by without captions; give it {} s, "
                                      "or fewer steps",
                                      enough)));
  Lesson easy(corridor + fmt::format("video: {{duration: {}s}}\n", enough));
  EXPECT_EQ(expect_readable(easy), 4);
  EXPECT_THAT(easy.notices.lines(), IsEmpty());
}

TEST(Captions, TheLitLineFollowsTheEventsOfAStep) {
  Lesson lesson(explained + on_map(R"(S2.\n.9.\n..G)", "dijkstra", ", diagonal: always"));
  std::vector<std::string> lit;
  for (const timeline::Moment& moment : lesson.frames()) {
    const timeline::Position& position = moment.panels[0];
    const std::string line(trim(lesson.run().method.pseudocode.at(position.line - 1)));
    if (moment.step == 2 && (lit.empty() || lit.back() != line)) {
      lit.push_back(line);
    }
  }
  ASSERT_GE(lit.size(), 3U);
  EXPECT_THAT(lit.front(), HasSubstr("take"));
  EXPECT_THAT(lit, testing::Contains(HasSubstr("cheaper")));
}

TEST(Captions, FollowAnAgentThroughItsReplans) {
  Lesson lesson(explained + on_map(R"(S....\n.###.\n....G)", "dstar-lite",
                                   ", changes: [{after: 1, wall: [2, 0]}]"));
  std::string all;
  for (const story::TimedText& subtitle : lesson.timeline().subtitles()) {
    all += subtitle.text + "\n";
  }
  EXPECT_THAT(all, HasSubstr("The agent moves to (1, 0), and has paid 1 so far.\nA wall now blocks "
                             "(2, 0). Repair the plan"));
  EXPECT_THAT(all,
              testing::EndsWith("The agent has arrived. The path takes 8 moves and costs 8.\n"));
}

TEST(Captions, AreForOneOrTwoAlgorithms) {
  EXPECT_THAT(Lesson(small_city + "algorithms: [bfs, dfs, astar]\n").errors(),
              ElementsAre("the explain layout shows one or two algorithms, not 3; choose them, as "
                          "in 'algorithms: [astar]'"));
}

}  // namespace
}  // namespace pathreel::test
