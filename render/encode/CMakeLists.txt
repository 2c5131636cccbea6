pathreel_module(encode PUBLIC libav storyboard
  PRIVATE PkgConfig::png PkgConfig::webp Threads::Threads)
