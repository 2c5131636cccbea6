#include "paint/legend_row.hpp"

#include <algorithm>
#include <cmath>

#include "paint/text_fit.hpp"

namespace pathreel::paint {
namespace {

struct LegendSizes {
  canvas::Font font;
  int symbol = 0;
  int space = 0;
  int between = 0;
};

int symbol_width(const LegendItem& item, const LegendSizes& sizes) {
  return static_cast<int>(std::lround(item.width * sizes.symbol));
}

int item_width(const SceneContext& context, const LegendItem& item, const LegendSizes& sizes) {
  const auto spaced = [&](const std::string& text) {
    return text.empty() ? 0 : text_width(context, text, sizes.font) + sizes.space;
  };
  return spaced(item.before) + symbol_width(item, sizes) + spaced(item.label);
}

/// Each item's left edge and row.
std::vector<Point> flow_items(const SceneContext& context, const std::vector<LegendItem>& items,
                              const LegendSizes& sizes, int width) {
  std::vector<Point> places;
  Point next;
  for (const LegendItem& item : items) {
    const int needed = item_width(context, item, sizes);
    if (next.x + needed > width) {
      next = {0, next.y + 1};
    }
    places.push_back(next);
    next.x += needed + sizes.between;
  }
  return places;
}

/// The items that fit in some rows, and their places.
struct LegendFlow {
  LegendFlow(const SceneContext& context, std::vector<LegendItem> all, int width, int most_rows)
      : items(std::move(all)) {
    const int size =
        std::max(reading_size(context), (context.metrics.small + context.metrics.body) / 2);
    sizes = {{size, canvas::Weight::medium}, size / 2 * 2, size * 2 / 5, size * 5 / 4};
    std::erase_if(items,
                  [&](const LegendItem& item) { return item_width(context, item, sizes) > width; });
    // The items move closer together if that saves a row or an item.
    LegendSizes close = sizes;
    close.between = size * 3 / 4;
    while (!items.empty()) {
      places = flow_items(context, items, sizes, width);
      if (std::vector<Point> closer = flow_items(context, items, close, width);
          closer.back().y < std::min(places.back().y, most_rows)) {
        sizes = close;
        places = std::move(closer);
      }
      if (places.back().y < most_rows) {
        break;
      }
      const auto least =
          std::ranges::max_element(items.rbegin(), items.rend(), {}, &LegendItem::rank);
      items.erase(std::next(least).base());
    }
  }

  std::vector<LegendItem> items;
  LegendSizes sizes;
  std::vector<Point> places;
};

}  // namespace

LegendItem ranked(LegendItem item, int rank) {
  item.rank = rank;
  return item;
}

LegendItem swatch_item(std::string label, Color fill, Color outline) {
  return {std::move(label), [=](canvas::Picture& picture, Rect box) {
            picture.add(canvas::Box{box, fill, box.height / 6.0, outline,
                                    std::max(1.0, std::round(box.height / 9.0))});
          }};
}

LegendItem dot_item(std::string label, Color fill) {
  return {std::move(label), [=](canvas::Picture& picture, Rect box) {
            picture.add(canvas::Circle{
                {box.x + box.width / 2.0, box.y + box.height / 2.0}, box.height * 0.36, fill});
          }};
}

LegendItem line_item(std::string label, Color color, Color casing, bool dashed) {
  const auto symbol = [=](canvas::Picture& picture, Rect box) {
    const double width = std::max(2.0, 2 * std::round(box.height / 10.0));
    const double y = box.y + std::floor(box.height / 2.0);
    const std::vector<canvas::Vec> stroke{{box.x + width, y}, {box.right() - width, y}};
    if (casing.alpha != 0) {
      picture.add(canvas::Lines{{stroke}, casing, width + 2 + std::floor(width / 4) * 2});
    }
    picture.add(canvas::Lines{{stroke}, color, width, dashed ? width * 1.8 : 0});
  };
  return {std::move(label), symbol, 1.8};
}

LegendItem scale_item(const std::string& name, const std::string& low, std::string high,
                      std::vector<Color> colors) {
  const auto symbol = [bands = std::move(colors)](canvas::Picture& picture, Rect box) {
    const int count = static_cast<int>(bands.size());
    box = box.inset(0, box.height / 8);
    for (int i = 0; i < count; ++i) {
      const int left = box.width * i / count;
      const int right = box.width * (i + 1) / count;
      if (right > left) {
        picture.add(canvas::Box{{box.x + left, box.y, right - left, box.height}, bands[i]});
      }
    }
  };
  return {std::move(high), symbol, 7, name + "  " + low, 0, true};
}

void merge_legend(std::vector<LegendItem>& items, std::vector<LegendItem> more) {
  // From the last on, so that each new item lands before the one that follows it.
  auto next = items.end();
  std::reverse(more.begin(), more.end());
  for (LegendItem& item : more) {
    const auto known = std::find_if(items.begin(), items.end(), [&](const LegendItem& other) {
      return other.label == item.label && other.before == item.before;
    });
    next = known != items.end() ? known : items.insert(next, std::move(item));
  }
}

Legend::Legend(const SceneContext& context, std::vector<LegendItem> items, Rect area, int most_rows)
    : above_(area) {
  if (context.scene.look.hides(story::Part::legend)) {
    return;
  }
  LegendFlow flow(context, items, area.width, most_rows);
  if (flow.items.empty()) {
    return;
  }
  const int pitch = flow.sizes.font.size * 8 / 5;
  int left = area.x;
  int top = area.bottom() - flow.places.back().y * pitch - flow.sizes.symbol;
  const Rect beside = context.beside_footer;
  if (area.bottom() == context.area.bottom() && !beside.empty()) {
    // To share the footer's line is worth the two items that matter least.
    LegendFlow shared(context, std::move(items), beside.width, 1);
    const std::size_t spared = flow.items.size() > 6 ? 2 : 0;
    if (shared.items.size() + spared >= flow.items.size()) {
      flow = std::move(shared);
      const int width = flow.places.back().x + item_width(context, flow.items.back(), flow.sizes);
      left = beside.x > area.x ? beside.right() - width : area.x;
      top = beside.y + (beside.height - flow.sizes.symbol) / 2;
    }
  }
  const LegendSizes& sizes = flow.sizes;
  items = std::move(flow.items);
  above_.height = std::min(area.height, top - context.metrics.gap - area.y);
  for (std::size_t i = 0; i < items.size(); ++i) {
    int x = left + flow.places[i].x;
    const int y = top + flow.places[i].y * pitch;
    const auto write = [&](const std::string& text) {
      if (!text.empty()) {
        drawn_.add(
            on_middle(context, text, {x, y + sizes.symbol / 2}, sizes.font, context.theme.muted));
        x += text_width(context, text, sizes.font) + sizes.space;
      }
    };
    write(items[i].before);
    if (items[i].symbol) {
      items[i].symbol(drawn_, {x, y, symbol_width(items[i], sizes), sizes.symbol});
    }
    x += items[i].symbol ? symbol_width(items[i], sizes) + sizes.space : 0;
    if (items[i].telling && !items[i].label.empty()) {
      telling_.push_back(drawn_.items.size());
    }
    write(items[i].label);
  }
}

void Legend::paint(canvas::Picture& picture, bool secret) const {
  const std::size_t first = picture.items.size();
  add_all(picture, drawn_);
  if (secret) {
    for (const std::size_t index : telling_) {
      std::get<canvas::Text>(picture.items[first + index].shape).text = "?";
    }
  }
}

}  // namespace pathreel::paint
