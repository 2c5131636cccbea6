#include "pipeline/homework/roster.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <map>
#include <optional>

#include "base/error.hpp"
#include "base/handle.hpp"
#include "base/input_file.hpp"
#include "base/spelling.hpp"
#include "base/table_rows.hpp"
#include "base/text.hpp"

namespace pathreel::pipeline {
namespace {

constexpr std::uint64_t most_roster_bytes = 5'000'000;

// Headings in the four languages, as `plain_spelling` leaves them.
constexpr std::string_view whole_headings =
    "name fullname studentname names nom nombre nombrecompleto nomcomplet student students "
    "estudiante alumno étudiant";
constexpr std::string_view given_headings =
    "firstname givenname first vorname prénom prenom nombre";
constexpr std::string_view family_headings =
    "lastname surname familyname last nachname nom apellidos apellido name";

std::optional<std::size_t> column_headed(const FieldRow& row, std::string_view headings) {
  for (const std::string_view heading : split_words(headings)) {
    const auto is_it = [&](const std::string& field) {
      return plain_spelling(column_name(field)) == heading;
    };
    if (const auto found = std::ranges::find_if(row.fields, is_it); found != row.fields.end()) {
      return found - row.fields.begin();
    }
  }
  return std::nullopt;
}

/// The columns that make up a name; none if the row is no header.
std::vector<std::size_t> name_columns(const FieldRow& row) {
  const auto given = column_headed(row, given_headings);
  const auto family = column_headed(row, family_headings);
  if (given && family) {
    return {*given, *family};
  }
  const auto whole = column_headed(row, whole_headings);
  return whole ? std::vector{*whole} : std::vector<std::size_t>{};
}

std::string name_in_row(const FieldRow& row, const std::vector<std::size_t>& columns) {
  std::string name;
  for (const std::size_t column : columns) {
    // A line break or a run of spaces inside a cell must not make another student of it.
    const std::string field = column < row.fields.size() ? row.fields[column] : "";
    for (const std::string_view word : split_words(field)) {
      append_part(name, " ", word);
    }
  }
  // Nor must an accent that is saved apart from its letter, as on a Mac.
  const Handle<gchar, g_free> composed(g_utf8_normalize(name.c_str(), -1, G_NORMALIZE_NFC));
  return composed.get();
}

}  // namespace

std::vector<std::string> read_roster(const std::filesystem::path& file, const Location& named_at) {
  const std::shared_ptr<const Source> source = read_text(file, most_roster_bytes, named_at);
  TableReader table(source, ',');
  const std::optional<FieldRow> header =
      table.skip_to_header([](const FieldRow& row) { return !name_columns(row).empty(); });
  if (!header) {
    throw InputError({source, 1},
                     "no column of this roster is headed 'name', or 'first name' and 'last name'; "
                     "add such a heading");
  }
  const std::vector<std::size_t> columns = name_columns(*header);
  std::vector<std::string> names;
  std::map<std::string, int> lines;
  while (std::optional<FieldRow> row = table.next()) {
    // A spreadsheet may leave out a row's last cells where they are empty.
    row->fields.resize(std::max(row->fields.size(), header->fields.size()));
    table.check_width(*row, header->fields.size());
    const std::string& name = names.emplace_back(name_in_row(*row, columns));
    if (name.empty()) {
      throw InputError({source, row->line}, "this student has no name; add one, or remove the row");
    }
    if (name.find_first_of("{}") != std::string::npos) {
      throw InputError({source, row->line},
                       "a title would take the braces in this name for a figure; remove them");
    }
    if (const auto [first, fresh] = lines.emplace(name, row->line); !fresh) {
      throw InputError({source, row->line},
                       fmt::format("{} is on line {} too; add an initial that tells them apart",
                                   in_quotes(name), first->second));
    }
  }
  if (names.empty() || names.size() > most_students) {
    throw InputError({source, header->line},
                     fmt::format("a roster lists from 1 to {} students, and this one lists {}",
                                 with_commas(most_students), with_commas(std::ssize(names))));
  }
  return names;
}

}  // namespace pathreel::pipeline
