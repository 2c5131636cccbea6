#include "words/formula_signs.hpp"

#include <array>

namespace pathreel::words {

std::span<const FormulaSign> formula_signs() {
  using enum SignKind;
  // clang-format off
  static constexpr auto signs = std::to_array<FormulaSign>({
      {"alpha", "α", variable}, {"beta", "β", variable}, {"gamma", "γ", variable},
      {"delta", "δ", variable}, {"epsilon", "ε", variable}, {"varepsilon", "ε", variable},
      {"zeta", "ζ", variable}, {"eta", "η", variable}, {"theta", "θ", variable},
      {"iota", "ι", variable}, {"kappa", "κ", variable}, {"lambda", "λ", variable},
      {"mu", "μ", variable}, {"nu", "ν", variable}, {"xi", "ξ", variable}, {"pi", "π", variable},
      {"rho", "ρ", variable}, {"sigma", "σ", variable}, {"tau", "τ", variable},
      {"upsilon", "υ", variable}, {"phi", "φ", variable}, {"varphi", "φ", variable},
      {"chi", "χ", variable}, {"psi", "ψ", variable}, {"omega", "ω", variable},
      {"ell", "ℓ", variable}, {"Gamma", "Γ", constant}, {"Delta", "Δ", constant},
      {"Theta", "Θ", constant}, {"Lambda", "Λ", constant}, {"Xi", "Ξ", constant},
      {"Pi", "Π", constant}, {"Sigma", "Σ", constant}, {"Upsilon", "Υ", constant},
      {"Phi", "Φ", constant}, {"Psi", "Ψ", constant}, {"Omega", "Ω", constant},
      {"infty", "∞", constant}, {"dots", "…", constant}, {"ldots", "…", constant},
      {"cdots", "⋯", constant}, {"emptyset", "∅", constant}, {"%", "%", constant},
      {"$", "$", constant}, {"_", "_", constant}, {"#", "#", constant}, {"&", "&", constant},
      {"log", "log", function}, {"ln", "ln", function}, {"lg", "lg", function},
      {"exp", "exp", function}, {"min", "min", function}, {"max", "max", function},
      {"sum", "∑", function}, {"prod", "∏", function}, {"", "+", operation}, {"", "−", operation},
      {"", "=", operation}, {"", "<", operation}, {"", ">", operation}, {"lt", "<", operation},
      {"gt", ">", operation}, {"le", "≤", operation}, {"leq", "≤", operation},
      {"ge", "≥", operation}, {"geq", "≥", operation}, {"ne", "≠", operation},
      {"neq", "≠", operation}, {"approx", "≈", operation}, {"ll", "≪", operation},
      {"gg", "≫", operation}, {"times", "×", operation}, {"cdot", "⋅", operation},
      {"pm", "±", operation}, {"to", "→", operation}, {"rightarrow", "→", operation},
      {"gets", "←", operation}, {"leftarrow", "←", operation}, {"Rightarrow", "⇒", operation},
      {"in", "∈", operation}, {"notin", "∉", operation}, {"cup", "∪", operation},
      {"cap", "∩", operation}, {"subseteq", "⊆", operation}, {"", "(", opening}, {"", "[", opening},
      {"{", "{", opening}, {"lfloor", "⌊", opening}, {"lceil", "⌈", opening},
      {"langle", "⟨", opening}, {"forall", "∀", opening}, {"exists", "∃", opening},
      {"", "/", opening}, {"", ")", closing}, {"", "]", closing}, {"}", "}", closing},
      {"rfloor", "⌋", closing}, {"rceil", "⌉", closing}, {"rangle", "⟩", closing},
      {"ast", "*", closing}, {"star", "*", closing}, {"prime", "′", closing}, {"", "!", closing},
      {"", ",", mark}, {"", ";", mark}, {"", ":", mark}, {",", " ", mark}, {";", " ", mark},
      {"quad", " ", mark}, {" ", " ", mark},
  });
  // clang-format on
  return signs;
}

}  // namespace pathreel::words
