pathreel_module(stats PUBLIC storyboard trace worlds)
