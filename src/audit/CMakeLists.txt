pathreel_module(audit PUBLIC trace search)
