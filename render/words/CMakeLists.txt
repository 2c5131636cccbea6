pathreel_module(words PUBLIC trace)
