#include "markdown.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "base/text.hpp"
#include "support/files.hpp"

namespace pathreel::test {
namespace {

std::string anchor_of(std::string_view heading) {
  std::string anchor;
  for (const char letter : lower(trim(heading.substr(heading.find(' '))))) {
    if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' || letter == '_') {
      anchor += letter;
    } else if (letter == ' ') {
      anchor += '-';
    }
  }
  return anchor;
}

std::vector<PageLink> links_in(const std::string& prose) {
  std::vector<PageLink> links;
  std::vector<std::size_t> open_brackets;
  for (std::size_t at = 0; at < prose.size(); ++at) {
    if (prose[at] == '[') {
      open_brackets.push_back(at);
    } else if (prose[at] == ']' && !open_brackets.empty()) {
      const std::size_t from = open_brackets.back();
      open_brackets.pop_back();
      if (prose.compare(at, 2, "](") == 0 && prose.compare(at, 6, "](http") != 0) {
        const std::string target = prose.substr(at + 2, prose.find(')', at) - at - 2);
        const std::size_t hash = target.find('#');
        links.push_back({from > 0 && prose[from - 1] == '!', prose.substr(from + 1, at - from - 1),
                         target.substr(0, hash),
                         hash == std::string::npos ? "" : target.substr(hash + 1)});
      }
    }
  }
  return links;
}

}  // namespace

MarkdownPage read_markdown(std::string_view text) {
  MarkdownPage page;
  std::string prose;
  bool in_block = false;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with("```")) {
      in_block = !in_block;
      if (in_block) {
        page.blocks.push_back({std::string(line.substr(3)), ""});
      }
    } else {
      (in_block ? page.blocks.back().text : prose).append(line).push_back('\n');
      if (!in_block && line.starts_with('#')) {
        page.anchors.insert(anchor_of(line));
      }
    }
  }
  page.links = links_in(prose);
  return page;
}

std::vector<std::string> manual_pages() {
  std::vector<std::string> pages{"README.md"};
  for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "docs")) {
    if (entry.path().extension() == ".md") {
      pages.push_back("docs/" + entry.path().filename().string());
    }
  }
  std::sort(pages.begin(), pages.end());
  return pages;
}

}  // namespace pathreel::test
