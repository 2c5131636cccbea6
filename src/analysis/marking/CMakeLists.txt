pathreel_module(marking PUBLIC compare search)
