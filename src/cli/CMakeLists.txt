pathreel_module(cli PUBLIC pipeline)
