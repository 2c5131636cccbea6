pathreel_module(search_core PUBLIC trace)
