#include "scenario/yaml/yaml_reader.hpp"

#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "scenario/yaml/mistakes.hpp"
#include "scenario/yaml/scalars.hpp"
#include "scenario/yaml/surrogate_pairs.hpp"
#include "scenario/yaml/tree_builder.hpp"

namespace pathreel::scenario {
namespace {

/// Whether a scalar has a tag other than YAML's own, which can only be the start of its text.
/// The parser gives "?" to a plain scalar without one, and "!" to a quoted one.
bool swallows_text(std::string_view tag, std::string_view typed) {
  constexpr std::string_view standard = "tag:yaml.org,2002:";
  if (tag.starts_with(standard)) {
    return std::ranges::count(split_words("str int float bool null"),
                              tag.substr(standard.size())) == 0;
  }
  return tag != "?" && (tag != "!" || typed.starts_with('!'));
}

/// yaml-cpp's own tree takes repeated keys and endless aliases, so only its events are used.
class YamlEvents final : public YAML::EventHandler {
 public:
  YamlEvents(std::shared_ptr<const Source> source, Errors& errors)
      : source_(std::move(source)), text_(source_->text), errors_(errors), tree_(errors) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    // The parser never gets past a comma outside brackets.
    if (static_cast<int>(document_at_) == mark.pos || from(mark).starts_with(',')) {
      throw InputError(locate(mark), "this stands outside any list or mapping; remove it");
    }
    document_at_ = static_cast<std::size_t>(mark.pos);
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (tree_.at_root()) {
      return;
    }
    Value value;
    value.where = locate(mark);
    if (const Value* key = tree_.key()) {
      if (anchor != 0 && holds_words(lower(key->text))) {
        errors_.add(value.where, "YAML reads a word after & as an anchor; put the text in quotes");
      }
      value = check_empty_value(*key, tree_.former_key(), text_.substr(key_at_), errors_);
    } else if (tree_.wants_key() && from(mark).starts_with('~')) {
      OnScalar(mark, "?", anchor, "~");
      return;
    }
    tree_.add(std::move(value), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    tree_.add_alias(locate(mark), anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    const std::string_view typed = past_properties(from(mark));
    Value value = begin(Value::string(pairs_.restore(text, typed.starts_with('"'))), mark);
    if (swallows_text(tag, from(mark))) {
      errors_.add(value.where,
                  "YAML reads a word that starts with ! as a tag; put the text in quotes");
    }
    value.is_string = tag == "!" || tag.ends_with(":str");
    if (tree_.wants_key()) {
      key_at_ = text_.size() - typed.size();
    }
    check_scalar(value, typed, indent_, tree_.key(), errors_);
    tree_.add(std::move(value), anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    tree_.open(begin(Value::list(), mark), anchor);
  }
  void OnSequenceEnd() override { tree_.close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    tree_.open(begin(Value::map(), mark), anchor);
  }
  void OnMapEnd() override { tree_.close(); }

  /// What the parser is to read.
  std::string parser_input() { return pairs_.hide(source_->text); }

  Value take() { return tree_.take(); }

  /// Marks count bytes; columns count characters. Quickest in rising order.
  Location locate(const YAML::Mark& mark) {
    const std::size_t target = text_.size() - from(mark).size();
    if (target < at_) {
      const std::string_view between = text_.substr(target, at_ - target);
      line_ -= static_cast<int>(std::count(between.begin(), between.end(), '\n'));
      start_line(target == 0 ? 0 : text_.rfind('\n', target - 1) + 1);
    }
    while (at_ < target) {
      if (text_[at_] == '\n') {
        ++line_;
        start_line(at_ + 1);
      } else {
        column_ += (static_cast<unsigned char>(text_[at_++]) & 0xC0U) != 0x80U ? 1 : 0;
      }
    }
    return {source_, line_, column_};
  }

 private:
  void start_line(std::size_t at) {
    at_ = at;
    column_ = 1;
    indent_ = std::min(text_.find_first_not_of(' ', at), text_.size()) - at;
  }

  [[nodiscard]] std::string_view from(const YAML::Mark& mark) const {
    return text_.substr(std::min(static_cast<std::size_t>(mark.pos), text_.size()));
  }

  /// Steps over an anchor and a tag.
  static std::string_view past_properties(std::string_view typed) {
    while (typed.starts_with('&') || typed.starts_with('!')) {
      const std::size_t next = typed.find_first_not_of(" \n", typed.find_first_of(" \n"));
      typed.remove_prefix(std::min(next, typed.size()));
    }
    return typed;
  }

  Value begin(Value value, const YAML::Mark& mark) {
    value.where = locate(mark);
    if (tree_.at_root() && std::exchange(has_root_, true)) {
      throw InputError(value.where, "a second document starts here; keep one in a file");
    }
    return value;
  }

  std::shared_ptr<const Source> source_;
  std::string_view text_;
  Errors& errors_;
  YamlTreeBuilder tree_;
  SurrogatePairs pairs_;
  bool has_root_ = false;
  std::size_t document_at_ = std::string_view::npos;
  std::size_t key_at_ = 0;
  std::size_t at_ = 0;
  std::size_t indent_ = 0;
  int line_ = 1;
  int column_ = 1;
};

}  // namespace

Value read_yaml(const std::shared_ptr<const Source>& source, Errors& errors) {
  check_lines(source);
  YamlEvents events(source, errors);
  try {
    std::istringstream stream(events.parser_input());
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(events)) {
    }
  } catch (const YAML::Exception& error) {
    const Diagnostic cause = explain_syntax_error(events.locate(error.mark), error.msg);
    errors.add(cause.where, cause.message);
    errors.throw_if_any();
  } catch (const InputError& error) {
    errors.add(error);
    errors.throw_if_any();
  }
  Value document = events.take();
  if (document.is_null()) {
    document.where = {source};
  }
  return document;
}

Value parse_yaml(const std::shared_ptr<const Source>& source) {
  Errors errors;
  Value document = read_yaml(source, errors);
  errors.throw_if_any();
  return document;
}

}  // namespace pathreel::scenario
