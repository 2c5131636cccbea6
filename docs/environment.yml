# All that ./run and ./run test need, without root. installing.md says how to use it.
name: pathreel
channels: [conda-forge]
dependencies:
  - cxx-compiler
  - cmake >=3.22
  - ninja
  - pkg-config
  - ffmpeg >=5.1 gpl*
  - cairo
  - pango
  - fontconfig
  - glib
  - graphviz
  - cli11
  - fast_float
  - fmt
  - nlohmann_json
  - pugixml
  - yaml-cpp
  - libpng
  - libwebp
  - xxhash
  - zstd
  - bzip2
  - expat
  - zlib
  # The pkg-config files of Cairo and Pango ask for these.
  - harfbuzz
  - liblzma-devel
  - xorg-xorgproto
  - font-inter
  - font-ttf-dejavu
  # Only the tests need the rest.
  - gtest
  - gmock
  - openh264
  - gifsicle
  - git
  - librsvg
  - poppler
  - python
  - jsonschema
  - pyyaml
  - time
