#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace pathreel::test {

struct CodeBlock {
  std::string language;
  std::string text;
};

struct PageLink {
  bool is_picture = false;
  std::string text;  ///< A picture's alt text. For a link round a picture, that picture's markup.
  std::string file;  ///< Empty for a link within the page.
  std::string anchor;
};

/// What the tests need to know of a page of Markdown.
struct MarkdownPage {
  std::vector<CodeBlock> blocks;
  std::vector<PageLink> links;    ///< Those to the web are left out.
  std::set<std::string> anchors;  ///< Of its headings, as GitHub spells them.
};

MarkdownPage read_markdown(std::string_view text);

/// The README and the pages under docs, as paths from the project's folder.
std::vector<std::string> manual_pages();

}  // namespace pathreel::test
