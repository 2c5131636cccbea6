#include "support/files.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <atomic>

#include "base/error.hpp"
#include "base/input_file.hpp"
#include "base/output_file.hpp"
#include "base/parallel.hpp"

namespace pathreel {
namespace {

using namespace std::string_literals;

std::ptrdiff_t files_in(const std::filesystem::path& folder) {
  return std::distance(std::filesystem::directory_iterator(folder), {});
}

TEST(InputFile, EveryWayOfSavingGivesTheSameText) {
  for (const std::string& bytes :
       {"é\n😀\n"s, "\xEF\xBB\xBFé\r\n😀\r\n"s, "é\r😀\r"s,
        "\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\0\xDE\n\0"s, "\xFE\xFF\0\xE9\0\n\xD8\x3D\xDE\0\0\n"s}) {
    EXPECT_EQ(decode_text("a", bytes)->text, "é\n😀\n");
  }
}

TEST(InputFile, Latin1IsPointedAt) {
  try {
    decode_text("a.yaml", "x\ncaf\xE9");
    FAIL();
  } catch (const InputError& error) {
    EXPECT_STREQ(error.what(),
                 "a.yaml:2:4: this is not UTF-8 text; save the file as UTF-8\n  caf\\xe9\n     ^");
  }
}

TEST(InputFile, BrokenUtf16IsPointedAt) {
  // One ends in the middle of a unit, and one holds half of a surrogate pair.
  for (const std::string& bytes : {"\xFF\xFEx\0\n\0y"s, "\xFF\xFEx\0\n\0\x3D\xD8y\0"s}) {
    EXPECT_THAT([&] { decode_text("a", bytes); },
                testing::ThrowsMessage<InputError>(testing::StrEq(
                    "a:2:1: this is not UTF-8 text; save the file as UTF-8\n  \\xff\n  ^")));
  }
}

TEST(InputFile, AHeadIsDecodedLikeTheWholeFile) {
  test::TempDir folder;
  const FileHead head = head_of(folder.write("a.TXT", "1\0\r\0\n\0\xE9\0"s));
  EXPECT_EQ(head.extension, ".txt");
  EXPECT_EQ(head.text, "1\né");
  EXPECT_EQ(head_of(folder / "missing").text, "");
}

TEST(InputFile, AFamiliarBinaryFileIsNamed) {
  for (const auto& [bytes, kind] : {std::pair{"\x1F\x8B\x08\0"s, "'a' is compressed with gzip"},
                                    std::pair{"\xFF\xD8\xFF\xE0\0\x10JFIF"s, "'a' is a JPEG"},
                                    std::pair{"PK\x03\x04\x14\0"s, "'a' is a zip archive"}}) {
    const auto decode = [text = bytes] { decode_text("a", text); };
    EXPECT_THAT(decode, testing::ThrowsMessage<InputError>(testing::StartsWith(kind)));
  }
}

TEST(InputFile, RefusesWhatIsTooLargeOrWouldBlock) {
  test::TempDir folder;
  EXPECT_EQ(read_bytes(folder.write("a", "1234"), 4), "1234");
  EXPECT_THROW(read_bytes(folder / "a", 3), InputError);
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  EXPECT_THROW(read_bytes(folder / "pipe", 10), InputError);
  EXPECT_THROW(write_file(folder / "pipe", "x"), WorkError);
}

TEST(OutputFile, WithoutCommitTheOlderFileStays) {
  test::TempDir folder;
  const auto file = folder.write("a.txt", "old");
  OutputFile(file).write("new");
  EXPECT_EQ(test::contents(file), "old");
  EXPECT_EQ(files_in(folder.path()), 1);
}

TEST(OutputFile, TwoWritersNeverMix) {
  const test::TempDir folder;
  OutputFile first(folder / "new/a.txt");
  OutputFile second(folder / "new/a.txt");
  first.write("first");
  second.write("2nd");
  first.commit();
  EXPECT_EQ(test::contents(folder / "new/a.txt"), "first");
  second.commit();
  EXPECT_EQ(test::contents(folder / "new/a.txt"), "2nd");
  EXPECT_EQ(files_in(folder / "new"), 1);
}

TEST(OutputFile, ALinkInThePlaceOfItsTemporaryIsNotFollowed) {
  test::TempDir folder;
  const auto other = folder.write("other", "kept");
  create_symlink(other, folder / ".a.txt.0.part");
  create_hard_link(other, folder / ".a.txt.1.part");
  write_file(folder / "a.txt", "new");
  EXPECT_EQ(test::contents(other), "kept");
  EXPECT_EQ(test::contents(folder / "a.txt"), "new");
}

TEST(Parallel, DoesEachIndexOnceAndThrowsTheEarliestFailure) {
  std::atomic<std::size_t> sum = 0;
  parallel_for(1000, 4, [&](std::size_t i) { sum += i; });
  EXPECT_EQ(sum, 499'500U);
  try {
    parallel_for(100, 4, [](std::size_t i) {
      if (i >= 7) {
        throw WorkError(std::to_string(i));
      }
    });
    FAIL();
  } catch (const WorkError& error) {
    EXPECT_STREQ(error.what(), "7");
  }
}

}  // namespace
}  // namespace pathreel
