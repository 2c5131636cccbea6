#include "views/puzzle/puzzle_words.hpp"

#include <algorithm>
#include <cstdlib>

#include "language/phrase.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/puzzle/board_painter.hpp"
#include "views/worksheet_rules.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

/// Nothing for the usual goal. Any other is named, because only a roomy panel draws it.
std::string describe_goal(const worlds::Puzzle& puzzle) {
  const trace::Board& goal = puzzle.goal;
  if (goal.back() == 0 && std::is_sorted(goal.begin(), goal.end() - 1)) {
    return {};
  }
  if (std::ranges::is_sorted(goal)) {
    return phrase("puzzle.goal_blank_first");
  }
  constexpr std::size_t most_listed = 16;
  if (goal.size() > most_listed) {
    return phrase("puzzle.goal_custom");
  }
  std::string text;
  for (std::size_t i = 0; i < goal.size(); ++i) {
    if (i > 0) {
      text += i % puzzle.width == 0 ? " / " : " ";
    }
    text += goal[i] == 0 ? "_" : std::to_string(goal[i]);
  }
  return phrase("puzzle.goal_tiles", {{"tiles", text}});
}

/// A board on one line, as "123/4_6/758".
std::string tiles_text(const trace::Board& board, int width) {
  const char* between = board.size() > 10 ? " " : "";
  std::string text;
  for (std::size_t square = 0; square < board.size(); ++square) {
    if (square > 0) {
      text += square % static_cast<std::size_t>(width) == 0 ? "/" : between;
    }
    text += board[square] == 0 ? "_" : std::to_string(board[square]);
  }
  return text;
}

/// The pairs of tiles that come one way round in the start and the other in the goal.
int inversions(const worlds::Puzzle& puzzle) {
  std::vector<int> homes;
  int count = 0;
  for (const int tile : puzzle.start) {
    if (tile != 0) {
      const int home = square_of(puzzle.goal, tile);
      for (const int earlier : homes) {
        count += earlier > home ? 1 : 0;
      }
      homes.push_back(home);
    }
  }
  return count;
}

/// From the longest to the shortest.
std::vector<std::string> parity_wordings(const worlds::Puzzle& puzzle) {
  const int pairs = inversions(puzzle);
  // On an even width a move up or down passes an odd number of tiles, and changes the blank's row.
  const bool counts_rows = puzzle.width % 2 == 0;
  const int rows = std::abs(square_of(puzzle.start, 0) / puzzle.width -
                            square_of(puzzle.goal, 0) / puzzle.width);
  const int total = pairs + (counts_rows ? rows : 0);
  const std::string reason = phrase(counts_rows ? "parity.pairs_and_rows" : "parity.pairs",
                                    {{"pairs", pairs}, {"rows", rows}, {"total", total}});
  return {reason + "\n\n" + phrase("parity.cure"), reason,
          phrase("parity.short", {{"total", total}}), phrase("parity.shortest")};
}

}  // namespace

std::string describe_puzzle(const SceneContext& context) {
  const worlds::Puzzle& puzzle = worlds::puzzle_of(panel_world(context, 0));
  const std::string size = phrase("puzzle.size", {{"tiles", puzzle.width * puzzle.height - 1},
                                                  {"width", puzzle.width},
                                                  {"height", puzzle.height}});
  const std::string goal = describe_goal(puzzle);
  return goal.empty() ? size : size + " · " + goal;
}

std::vector<NodeColumn> board_columns(const trace::World& world, const trace::Run& run) {
  const worlds::Puzzle& puzzle = worlds::puzzle_of(world);
  const auto number = [](trace::Node node) { return std::to_string(node + 1); };
  const auto tiles = [&](trace::Node node) { return tiles_text(run.boards[node], puzzle.width); };
  return {{phrase("puzzle.column.board"), std::to_string(run.boards.size()), 0, number},
          {phrase("puzzle.column.tiles"), tiles_text(puzzle.start, puzzle.width),
           puzzle.start.size() > 10 ? 4 : 1, tiles}};
}

// Students would not all number the boards alike, so they write out the tiles. A value goes in
// brackets, or it would read as one more tile.
std::string written_board(const trace::World& world, const trace::Run& run, trace::Node node,
                          const std::string& value) {
  return tiles_text(run.boards[node], worlds::puzzle_of(world).width) +
         (value.empty() ? "" : " (" + value + ")");
}

std::string puzzle_ends(const trace::World& world) {
  const worlds::Puzzle& puzzle = worlds::puzzle_of(world);
  return phrase("puzzle.ends", {{"tiles", tiles_text(puzzle.goal, puzzle.width)}});
}

std::vector<std::string> puzzle_rules(const trace::World& /*world*/, const trace::Method& method) {
  const bool estimates_backwards = method.two_sided && !method.heuristic.empty();
  return {
      phrase("puzzle.rule.names"), order_rule(method, "puzzle.rule.order"),
      method.heuristic == "manhattan" ? phrase("puzzle.rule.manhattan") : heuristic_rule(method),
      estimates_backwards ? phrase("puzzle.rule.backwards") : ""};
}

std::vector<canvas::Text> explain_parity(const SceneContext& context, const worlds::Puzzle& puzzle,
                                         Rect box) {
  const Metrics& metrics = context.metrics;
  const int wrap = std::min(box.width, 24 * metrics.heading);
  const std::string heading = phrase("parity.heading");
  for (const std::string& wording : parity_wordings(puzzle)) {
    for (int size = metrics.heading; size >= metrics.small; --size) {
      const canvas::Font heading_font{size * 9 / 8, canvas::Weight::bold};
      const bool headed = wording.find('\n') != std::string::npos;
      const int above =
          headed ? context.type.measure(heading, heading_font, wrap).height + size / 2 : 0;
      const Size body = context.type.measure(wording, {size}, wrap);
      if (body.width > box.width || above + body.height > box.height) {
        continue;
      }
      const int top = box.y + (box.height - above - body.height) / 2;
      std::vector<canvas::Text> texts{
          {wording, {box.x, top + above}, {size}, context.theme.text, canvas::Align::left, wrap}};
      if (headed) {
        texts.push_back(
            {heading, {box.x, top}, heading_font, context.theme.bad, canvas::Align::left, wrap});
      }
      return texts;
    }
  }
  return {};
}

}  // namespace pathreel::paint::puzzles
