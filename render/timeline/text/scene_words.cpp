#include "timeline/text/scene_words.hpp"

#include <string>
#include <vector>

#include "words/formula_reader.hpp"

namespace pathreel::timeline {

SceneTexts scene_words(const story::Storyboard& storyboard, const FigureContext& context,
                       Errors& errors) {
  const story::Scene& scene = context.runs.scene();
  const bool has_formulas = scene.look.math && scene.show == story::Show::card;
  const auto read = [&](const std::string& typed, bool math, std::string& plain) {
    std::vector<story::TextPiece> pieces{{typed}};
    try {
      // Formulas come first, since their braces quote no figure.
      pieces = math ? words::read_formulas(typed, scene.where) : pieces;
    } catch (const InputError& error) {
      errors.add(error);
      pieces.clear();
    }
    for (story::TextPiece& piece : pieces) {
      if (piece.formula.empty()) {
        piece.plain = fill_figures(piece.plain, context, errors);
      }
      plain += piece.plain;
    }
    return pieces;
  };
  SceneTexts texts;
  texts.card = {read(scene.title, has_formulas && scene.title != storyboard.title, texts.title),
                read(scene.subtitle, has_formulas, texts.subtitle),
                read(scene.text, has_formulas, texts.text)};
  return texts;
}

}  // namespace pathreel::timeline
