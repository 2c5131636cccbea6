pathreel_module(storyboard PUBLIC base language)
