pathreel_module(search_core PUBLIC language trace)
