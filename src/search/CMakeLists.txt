pathreel_module(search PUBLIC trace worlds)
