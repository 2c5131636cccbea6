pkg_check_modules(YAML_CPP REQUIRED IMPORTED_TARGET yaml-cpp)
pathreel_module(scenario PUBLIC search storyboard style world PRIVATE PkgConfig::YAML_CPP)
