pathreel_module(pipeline PUBLIC encode paint scenario stats)
