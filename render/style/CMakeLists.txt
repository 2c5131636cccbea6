pathreel_module(style PUBLIC storyboard)
