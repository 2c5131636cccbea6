pathreel_module(views PUBLIC paint worlds)
