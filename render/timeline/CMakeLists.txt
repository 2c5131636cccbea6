pathreel_module(timeline PUBLIC storyboard trace words)
