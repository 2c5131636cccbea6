pathreel_module(paint PUBLIC canvas style timeline)
