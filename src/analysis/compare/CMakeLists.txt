pathreel_module(compare PUBLIC trace search)
