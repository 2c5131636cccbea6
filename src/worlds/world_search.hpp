#pragma once

namespace pathreel::worlds {

/// How a kind of world is searched and marked.
struct WorldSearch {};

}  // namespace pathreel::worlds
