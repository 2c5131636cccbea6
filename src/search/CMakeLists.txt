pathreel_module(search EXCLUDE core PUBLIC worlds)
