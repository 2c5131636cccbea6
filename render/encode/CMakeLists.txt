pathreel_module(encode PUBLIC storyboard)
