#include "runs.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/world_source.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::test {
namespace {

Value typed(std::string_view text) { return Value::plain(std::string(text)); }

trace::Run run_alone(std::string_view entry, const trace::World& world, bool record) {
  const std::vector<search::Entry> entries = lineup({entry});
  Notices notices;
  search::check_lineup(entries, world, notices);
  return std::move(search::run_lineup(entries, world, {.record = record}).front());
}

}  // namespace

Value keys(std::string_view text) {
  Value mapping = Value::map();
  for (const std::string_view word : split_words(text)) {
    const std::vector<std::string_view> sides = split(word, '=');
    Value list = Value::list();
    for (const std::string_view item : split(sides.back(), ',')) {
      list.items.push_back(typed(item));
    }
    mapping.set(sides.size() > 1 ? sides.front() : "use",
                list.items.size() > 1 ? list : list.items.front());
  }
  return mapping;
}

std::vector<search::Entry> lineup(std::initializer_list<std::string_view> entries,
                                  std::string_view shared) {
  Value list = Value::list();
  for (const std::string_view entry : entries) {
    list.items.push_back(keys(entry));
  }
  Errors errors;
  std::vector<search::Entry> read = search::read_lineup(list, keys(shared), errors);
  errors.throw_if_any();
  return read;
}

worlds::Grid built(const Value& grid, std::uint64_t seed) {
  Errors errors;
  const auto spec = worlds::kind_named("grid")->source.read(grid, ".", errors);
  errors.throw_if_any();
  Notices notices;
  return worlds::grid_of(*spec->build(seed, false, notices));
}

worlds::Grid drawn(std::string_view rows, std::string_view more) {
  std::string block = std::string(rows) + "\n";
  std::replace(block.begin(), block.end(), '/', '\n');
  Value grid = keys(more);
  grid.set("map", Value::string(block));
  return built(grid);
}

worlds::Grid generated(std::string_view grid_keys, std::uint64_t seed) {
  return built(keys(grid_keys), seed);
}

worlds::Puzzle board(int width, const trace::Board& tiles) {
  trace::Board goal(tiles.size());
  std::iota(goal.begin(), goal.end() - 1, 1);
  return {width, static_cast<int>(tiles.size()) / width, tiles, goal};
}

trace::Run run(std::string_view entry, const trace::World& world) {
  return run_alone(entry, world, true);
}

trace::Result result(std::string_view entry, const trace::World& world) {
  return run_alone(entry, world, false).result;
}

}  // namespace pathreel::test
