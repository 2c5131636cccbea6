#include "views/puzzle/parity.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "base/text.hpp"
#include "paint/text.hpp"
#include "views/puzzle/board.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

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
  std::string count =
      fmt::format("{} of tiles {} out of order", counted(pairs, "pair"), pairs == 1 ? "is" : "are");
  std::string_view measure = "that number";
  int total = pairs;
  // On an even width a move up or down passes an odd number of tiles, and changes the blank's row.
  if (puzzle.width % 2 == 0) {
    const int rows = std::abs(square_of(puzzle.start, 0) / puzzle.width -
                              square_of(puzzle.goal, 0) / puzzle.width);
    total += rows;
    count += fmt::format(", and the blank is {} from home: {} in all", counted(rows, "row"),
                         with_commas(total));
    measure = "that sum";
  }
  return {
      fmt::format("Read row by row, {}. No move turns {} from odd to even, and the goal needs 0."
                  "\n\nSwap any two tiles, and the board can be solved.",
                  count, measure),
      fmt::format("{}. No move turns {} even, and the goal needs 0.", count, measure),
      fmt::format("Its disorder, {}, is odd, and every move keeps it odd.", with_commas(total)),
      "Odd parity"};
}

}  // namespace

std::vector<canvas::Text> explain_parity(const Stage& stage, const worlds::Puzzle& puzzle,
                                         Rect box) {
  const Metrics& metrics = stage.metrics;
  const int wrap = std::min(box.width, 24 * metrics.heading);
  const std::string heading = "This board cannot be solved";
  for (const std::string& wording : parity_wordings(puzzle)) {
    for (int size = metrics.heading; size >= metrics.small; --size) {
      const canvas::Font heading_font{size * 9 / 8, canvas::Weight::bold};
      const bool headed = wording.find('\n') != std::string::npos;
      const int above =
          headed ? stage.type.measure(heading, heading_font, wrap).height + size / 2 : 0;
      const Size body = stage.type.measure(wording, {size}, wrap);
      if (body.width > box.width || above + body.height > box.height) {
        continue;
      }
      const int top = box.y + (box.height - above - body.height) / 2;
      std::vector<canvas::Text> texts{
          {wording, {box.x, top + above}, {size}, stage.theme.text, canvas::Align::left, wrap}};
      if (headed) {
        texts.push_back(
            {heading, {box.x, top}, heading_font, stage.theme.bad, canvas::Align::left, wrap});
      }
      return texts;
    }
  }
  return {};
}

}  // namespace pathreel::paint::puzzles
