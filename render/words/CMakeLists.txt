pathreel_module(words PUBLIC language trace)
