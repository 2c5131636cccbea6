pathreel_module(exports PUBLIC compare worlds)
