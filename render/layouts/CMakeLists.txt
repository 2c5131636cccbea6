pathreel_module(layouts PUBLIC views)
