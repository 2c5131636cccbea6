pathreel_module(world PUBLIC trace)
