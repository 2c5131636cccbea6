#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/location.hpp"

namespace pathreel {

struct FieldRow {
  std::vector<std::string> fields;  ///< Without the spaces round them.
  int line = 0;
};

/// A heading in lower case, without a unit in brackets: "Length (km)" gives "length".
std::string column_name(std::string_view heading);
/// The column of the first there is of these names, which are parted by spaces.
std::optional<std::size_t> find_column(const FieldRow& header, std::string_view names);

/// The field with a decimal point for a decimal comma, where that cannot be misread.
std::string with_decimal_point(const std::string& field);

/// Reads rows whose fields are parted by tabs, semicolons, commas or else spaces, and may stand in
/// double quotes. It skips empty rows, and comments that begin with "# " or "% ".
class TableReader {
 public:
  /// `fallback` parts the fields where no line has another separator.
  explicit TableReader(std::shared_ptr<const Source> source, char fallback = ' ');

  std::optional<FieldRow> next();
  /// Looks for the header among the first rows, since a title may stand above it. Without one,
  /// nothing is skipped.
  std::optional<FieldRow> skip_to_header(bool (*is_header)(const FieldRow&));
  /// The lines that are left and not empty, counted without reading them.
  [[nodiscard]] std::size_t lines_left() const;

  /// It is an InputError if the row has fewer fields than this, or text beyond them.
  void check_width(const FieldRow& row, std::size_t width) const;

 private:
  std::string read_field();
  void skip_blanks();

  std::shared_ptr<const Source> source_;
  std::string_view rest_;
  int line_ = 0;
  char separator_;
};

}  // namespace pathreel
