pathreel_module(canvas PUBLIC base)
