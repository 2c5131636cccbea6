#pragma once

#include <gmock/gmock.h>

namespace pathreel::test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

}  // namespace pathreel::test
