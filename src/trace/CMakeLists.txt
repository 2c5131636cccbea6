pathreel_module(trace PUBLIC base)
